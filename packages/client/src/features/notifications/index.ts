export { closeNotifications, showNotification } from './local.ts';
export { NotificationsButton } from './NotificationsButton.tsx';
export { NotifySwitch } from './NotifySwitch.tsx';
export { canNotify, isInstallRequired, NOTIFY_PREFERENCE } from './permission.ts';
export { useNotifySwitch } from './useNotifySwitch.ts';
export { useReachable } from './useReachable.ts';
