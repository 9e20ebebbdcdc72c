/** An iCalendar file (RFC 5545) with one event. */

const MAX_LINE_BYTES = 75;
const EVENT_HOURS = 2;

interface CalendarEvent {
  name: string;
  description: string;
  url: string;
  startsAt: string;
}

const formatTimestamp = (time: Date): string => time.toISOString().replace(/[-:]|\.\d+/g, '');

const escapeText = (text: string): string => text.replace(/[\\;,]/g, '\\$&').replaceAll('\n', '\\n');

/** Folds `line` at `MAX_LINE_BYTES` with CRLF and a space, without splitting a character. */
function foldLine(line: string): string {
  let text = '';
  let bytes = 0;
  for (const character of line) {
    const size = new TextEncoder().encode(character).length;
    if (bytes + size > MAX_LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    text += character;
    bytes += size;
  }
  return `${text}\r\n`;
}

export function createCalendarFile(
  { name, description, url, startsAt }: CalendarEvent,
  now = new Date(),
): string {
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Empire vs. Rebellion//Tournaments//EN',
    'BEGIN:VEVENT',
    `UID:${escapeText(url)}`,
    `DTSTAMP:${formatTimestamp(now)}`,
    `DTSTART:${formatTimestamp(new Date(startsAt))}`,
    `DURATION:PT${EVENT_HOURS}H`,
    `SUMMARY:${escapeText(name)}`,
    `DESCRIPTION:${escapeText(`${description}\n${url}`)}`,
    `URL:${url}`,
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${escapeText(name)}`,
    'TRIGGER:-PT10M',
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map(foldLine)
    .join('');
}
