export { CallsButton } from './CallsButton.tsx';
