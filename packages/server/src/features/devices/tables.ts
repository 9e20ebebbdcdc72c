/** A session has at most one link. */
export interface DeviceLinksTable {
  token_hash: string;
  code_hash: string;
  expires_at: number;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    device_links: DeviceLinksTable;
  }
}
