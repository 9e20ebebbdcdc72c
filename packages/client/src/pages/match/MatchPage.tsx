import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import { MatchScreen } from './MatchScreen.tsx';

export default function MatchPage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  return <MatchScreen id={id} />;
}
