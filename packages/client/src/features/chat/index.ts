export { ChatButton } from './ChatButton.tsx';
export { ChatForm, ChatLines, ChatPanel } from './ChatPanel.tsx';
export { isDelivered, Outbox } from './outbox.ts';
export { getLineText, useChat } from './useChat.ts';
export { useEarlierLines } from './useEarlierLines.ts';
export { getDraft } from './drafts.ts';
