export const createOrderSteps = (): string[] => [
  `create table orders (
    match_id text not null, side text not null, orders text not null, round integer not null default 0,
    cancel_reason text, checked_version integer not null default 0, primary key (match_id, side))`,
  // A slow game in progress keeps its behaviour: these empty orders take the place of the default.
  ...['empire', 'rebels'].map(
    (side) => `insert into orders (match_id, side, orders) select id, '${side}', '{}' from matches
      where status = 'running' and clock in ('relaxed', 'slow') and ${side}_id not like 'bot:%'`,
  ),
];
