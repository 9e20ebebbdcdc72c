export { BlockedList } from './BlockedList.tsx';
export { LazyPeopleDialog } from './LazyPeopleDialog.ts';
export { normalizeNote } from './NoteField.tsx';
export { BlockOrReport } from './PeopleDialog.tsx';
export { PlayerActions } from './PlayerActions.tsx';
export { ReportCard } from './ReportCard.tsx';
export { ModerateButton, ModeratorTools, SubjectName } from './subject.tsx';
