export const notificationsMigration = (): string[] => [
  `create table push_keys (id integer primary key, public_key text not null, private_key text not null)`,

  // Both a subscription and a device link end with the session that made them, however that ends.
  `create table push_subscriptions (
    id text primary key, user_id text not null references users (id),
    token_hash text not null references sessions (token_hash) on delete cascade,
    endpoint text not null, p256dh text not null, auth text not null,
    language text not null, site_url text not null, at bigint not null, unique (user_id, endpoint))`,
  `create index push_subscriptions_by_session on push_subscriptions (token_hash)`,
  `create index push_subscriptions_by_secret on push_subscriptions (auth)`,
  `create table device_links (
    token_hash text primary key references sessions (token_hash) on delete cascade,
    code_hash text not null unique, expires_at bigint not null)`,

  `create table webhooks (
    id text primary key, user_id text not null unique references users (id),
    url text not null, language text not null, site_url text not null, at bigint not null)`,
  `create table muted_notifications (
    user_id text not null references users (id), kind text not null, primary key (user_id, kind))`,
  `create table sent_notifications (
    user_id text not null references users (id), subject text not null, mark integer not null, at bigint not null,
    primary key (user_id, subject))`,
  `create index sent_notifications_by_age on sent_notifications (at)`,
];
