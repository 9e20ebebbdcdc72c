export const createCallSteps = (): string[] => [
  `create table call_subscriptions (
    user_id text primary key, until bigint not null, evenings text not null, time_zone text not null)`,
  `create table calls (
    user_id text not null, at bigint not null, caller_id text not null, primary key (user_id, at))`,
  'create index calls_by_caller on calls (caller_id, at)',
  `create table meeting (
    id integer primary key, weekday integer not null, time text not null, time_zone text not null)`,
  `create table club_webhook (
    id integer primary key, user_id text not null, url text not null, site_url text not null,
    language text not null, posted_at bigint not null)`,
];
