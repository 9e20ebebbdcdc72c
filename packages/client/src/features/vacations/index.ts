export { VacationButton } from './VacationButton.tsx';
