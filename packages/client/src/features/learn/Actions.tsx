import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { InfluenceToken } from '../../base/art/Tokens.tsx';
import { CardBack } from '../../base/cards/CardBack.tsx';
import { ResourceCard } from '../../base/cards/ResourceCard.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { RULE_CONSTANTS } from './rule-constants.ts';

const renderUprightCard = (card: ReactNode): ReactElement => <span className="rules__card">{card}</span>;

const ready = renderUprightCard(<ResourceCard id="luke" />);
const exhausted = (
  <span className="rules__card rules__card--turned">
    <ResourceCard id="luke" exhausted />
  </span>
);
const arrow = <Icon name="forward" />;

const PICTURES = {
  play: (
    <>
      {renderUprightCard(<CardBack side="rebels" />)}
      {arrow}
      {ready}
    </>
  ),
  use: (
    <>
      {ready}
      {arrow}
      {exhausted}
    </>
  ),
  spend: (
    <>
      {exhausted}
      <span className="rules__cost">
        <InfluenceToken />
        {arrow}
      </span>
      {ready}
    </>
  ),
  pass: (
    <>
      {renderUprightCard(<ResourceCard id="rebels-recon-4" />)}
      {ready}
      <Icon name="check" />
    </>
  ),
};

/** The four turn actions, each illustrated before and after. */
export function Actions(): ReactElement {
  const t = useT();
  return (
    <ul className="rules__tiles">
      {Object.entries(PICTURES).map(([action, picture]) => (
        <li key={action} className="rules__tile">
          <span className="rules__action" aria-hidden="true">
            {picture}
          </span>
          <h3>{t(`rules.clash.${action}.title`)}</h3>
          <p>{t(`rules.clash.${action}.text`, RULE_CONSTANTS)}</p>
        </li>
      ))}
    </ul>
  );
}
