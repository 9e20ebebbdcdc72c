import {
  CLOCKS,
  DEFAULT_PAUSE_SECONDS,
  DEFAULT_ROUND_MINUTES,
  MAX_ENTRANTS,
  MAX_SWISS_ROUNDS,
  MAX_TOURNAMENT_NAME_LENGTH,
  TOURNAMENT_FORMATS,
  VISIBILITIES,
  type Tournament,
  type TournamentRequest,
} from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Redirect, useLocation, useParams, useSearchParams } from 'wouter';
import { callApi, overrideErrorTexts, useApiQuery, useUser } from '../../api/index.ts';
import { usePreference } from '../../base/browser/preferences.ts';
import { MoreOptions } from '../../base/design/MoreOptions.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useLanguage, useT, type TextKey } from '../../base/i18n/useT.ts';
import { LengthPicker } from '../../features/match-length/index.ts';
import { BestOfPicker } from '../../features/series/index.ts';
import {
  formatDuration,
  getTournamentPath,
  isOrganiser,
  NEW_TOURNAMENT_PATH,
  resolveSeason,
  SeasonField,
} from '../../features/tournaments/index.ts';
import { Form } from '../../shell/forms/Form.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { getSignInPath } from '../../shell/players/paths.ts';
import { Unavailable } from './event/Unavailable.tsx';
import { StartTimeField } from './StartTimeField.tsx';
import { TournamentEstimate } from './TournamentEstimate.tsx';
import './tournaments.css';

type Choices = Required<Omit<TournamentRequest, 'name' | 'startsAt' | 'language' | 'season'>>;

/** Defaults for a club evening. `rounds: 0` derives the round count from the number of entrants. */
const DEFAULT_CHOICES: Choices = {
  format: 'swiss',
  clock: 'steady',
  bestOf: 1,
  rounds: 0,
  pause: DEFAULT_PAUSE_SECONDS,
  targetVp: 7,
  visibility: 'private',
  rated: false,
  overTheBoard: false,
  roundMinutes: DEFAULT_ROUND_MINUTES,
};

const RARE_CHOICES = ['bestOf', 'rounds', 'pause', 'visibility', 'rated'] as const;

const DAY = 24 * 60 * 60;
const PAUSES = [10, DEFAULT_PAUSE_SECONDS, 120, 300, 900, 3600, DAY, 7 * DAY];
const ROUNDS = Array.from({ length: MAX_SWISS_ROUNDS + 1 }, (_, count) => count);

const ROUND_MINUTES = [0, 15, 20, 25, DEFAULT_ROUND_MINUTES, 40, 50, 60, 90];
const WEEK_MS = 7 * DAY * 1000;

function toChoices(tournament: Tournament): Choices {
  const { format, clock, bestOf, pause, targetVp, visibility, rated, overTheBoard, roundMinutes } =
    tournament;
  const rounds = tournament.requestedRounds ?? 0;
  return { format, clock, bestOf, rounds, pause, targetVp, visibility, rated, overTheBoard, roundMinutes };
}

/** The first time after now that has the weekday and the local time of `iso`. */
function getNextWeeklyTime(iso: string): number {
  const date = new Date(iso);
  date.setDate(date.getDate() + 7 * Math.max(1, Math.ceil((Date.now() - date.getTime()) / WEEK_MS)));
  return date.getTime();
}

/** Edits or copies `source`. Without one, the form starts from the choices that were last made on this device. */
function TournamentForm({
  source,
  isEdit,
}: {
  source: Tournament | undefined;
  isEdit: boolean;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const userId = useUser()?.id;
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const [stored, setStored] = usePreference<Partial<Choices>>('newTournament', DEFAULT_CHOICES);
  const [choices, setChoices] = useState(source ? toChoices(source) : { ...DEFAULT_CHOICES, ...stored });
  const [scheduled, setScheduled] = useState(Boolean(source?.startsAt));
  const [initialTime] = useState(() =>
    source?.startsAt ? (isEdit ? Date.parse : getNextWeeklyTime)(source.startsAt) : undefined,
  );

  const { format, clock, visibility, overTheBoard } = choices;
  const rated = choices.rated && clock !== 'none' && !overTheBoard;

  function updateChoices(changes: Partial<Choices>): void {
    setChoices({ ...choices, ...changes });
    if (!source) setStored({ ...choices, ...changes });
  }

  const renderChoice = <Key extends keyof Choices>(
    key: Key,
    values: readonly Choices[Key][],
    texts: TextKey,
    hint?: string,
  ): ReactElement => (
    <Segmented
      label={t(texts)}
      options={values.map((value) => ({ value, label: t(`${texts}.${value}` as TextKey) }))}
      value={choices[key]}
      hint={hint}
      onChange={(value) => updateChoices({ [key]: value })}
    />
  );
  const renderSelect = (
    key: 'rounds' | 'pause' | 'roundMinutes',
    values: number[],
    formatLabel: (value: number) => string,
  ): ReactElement => (
    <label className="field">
      {t(`tournament.new.${key}`)}
      <select value={choices[key]} onChange={(event) => updateChoices({ [key]: Number(event.target.value) })}>
        {[...new Set([...values, choices[key]])].map((value) => (
          <option key={value} value={value}>
            {formatLabel(value)}
          </option>
        ))}
      </select>
    </label>
  );

  async function saveTournament(getField: (name: string) => string): Promise<void> {
    const body: TournamentRequest = {
      ...choices,
      name: getField('name'),
      rounds: format === 'swiss' && choices.rounds > 0 ? choices.rounds : undefined,
      startsAt: scheduled ? new Date(getField('startsAt')).toISOString() : undefined,
      rated,
      language,
      season: await resolveSeason(getField),
    };
    const copyOf = source && isOrganiser(source, userId) ? source.id : undefined;
    const request =
      source && isEdit
        ? callApi('PUT /tournaments/:id', { params: { id: source.id }, body })
        : callApi('POST /tournaments', { body: { ...body, copyOf } });
    const { id } = await request.catch(
      overrideErrorTexts({
        illegal: t('tournament.error.edit'),
        muted: t('tournament.error.muted'),
        ...(scheduled && { malformed: t('tournament.error.time') }),
      }),
    );
    navigate(getTournamentPath(id), { replace: true });
  }

  return (
    <Page title={t(isEdit ? 'tournament.edit' : 'tournaments.new')} narrow>
      <div className="panel new-tournament">
        <Form
          submit={t(isEdit ? 'tournament.webhook.save' : 'tournament.new.create')}
          onSubmit={saveTournament}
        >
          <label className="field">
            {t('tournament.new.name')}
            <input
              name="name"
              required
              dir="auto"
              autoComplete="off"
              maxLength={MAX_TOURNAMENT_NAME_LENGTH}
              defaultValue={source?.name ?? t('tournament.new.defaultName')}
            />
          </label>
          {renderChoice(
            'overTheBoard',
            [false, true],
            'tournament.venue',
            t(`tournament.venueHint.${overTheBoard}`),
          )}
          {renderChoice(
            'format',
            TOURNAMENT_FORMATS,
            'tournament.format',
            t(`tournament.formatHint.${format}`, { most: MAX_ENTRANTS[format] }),
          )}
          {overTheBoard
            ? renderSelect('roundMinutes', ROUND_MINUTES, (minutes) =>
                minutes ? formatDuration(t, minutes * 60) : t('tournament.new.noClock'),
              )
            : renderChoice('clock', CLOCKS, 'create.clock', t(`tournament.clockHint.${clock}`))}
          <LengthPicker
            terms={overTheBoard ? { ...choices, clock: 'none' } : choices}
            onChange={(targetVp) => updateChoices({ targetVp })}
          />
          {!overTheBoard && <TournamentEstimate terms={choices} />}
          <StartTimeField scheduled={scheduled} initialTime={initialTime} onChange={setScheduled} />
          <SeasonField initialId={source?.season ?? search.get('season')} initialName={source?.seasonName} />
          <MoreOptions initiallyOpen={RARE_CHOICES.some((key) => choices[key] !== DEFAULT_CHOICES[key])}>
            <BestOfPicker value={choices.bestOf} onChange={(bestOf) => updateChoices({ bestOf })} />
            {format === 'swiss' &&
              renderSelect('rounds', ROUNDS, (count) => t('tournament.new.roundCount', { count }))}
            {renderSelect('pause', PAUSES, (seconds) => formatDuration(t, seconds))}
            {renderChoice(
              'visibility',
              VISIBILITIES,
              'create.visibility',
              t(`tournament.visibilityHint.${visibility}`),
            )}
            {!overTheBoard && (
              <label className="check">
                <input
                  type="checkbox"
                  checked={rated}
                  disabled={clock === 'none'}
                  onChange={(event) => updateChoices({ rated: event.target.checked })}
                />
                <span>
                  {t('lobby.rated')}{' '}
                  <span className="hint">
                    {t(clock === 'none' ? 'create.needsClock' : 'tournament.new.ratedHint')}
                  </span>
                </span>
              </label>
            )}
          </MoreOptions>
        </Form>
      </div>
    </Page>
  );
}

/** Serves `/tournaments/new`, optionally with `?copy=<id>` or `?season=<id>`, and `/t/:id/edit`. */
export default function NewTournamentPage(): ReactElement {
  const user = useUser();
  const { id: editedId } = useParams<{ id?: string }>();
  const sourceId = useSearchParams()[0].get('copy') ?? editedId;
  const { data, failureReason, isFetchedAfterMount } = useApiQuery(
    'GET /tournaments/:id',
    { params: { id: sourceId ?? '' } },
    { enabled: sourceId !== undefined },
  );
  if (user?.kind !== 'account') return <Redirect to={getSignInPath(NEW_TOURNAMENT_PATH)} replace />;
  // A cached copy could predate the last edit, and the form reads its initial values only once.
  if (sourceId && !(data && isFetchedAfterMount)) return <Unavailable failureReason={failureReason} />;
  return <TournamentForm source={data} isEdit={editedId !== undefined} />;
}
