export const createVisitorSteps = (): string[] => [`alter table users add column visitor_of text`];
