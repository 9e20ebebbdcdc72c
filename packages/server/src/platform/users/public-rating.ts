const MAX_ESTABLISHED_DEVIATION = 110;
/** A rating is established only after rated matches against this many different players. */
export const MIN_ESTABLISHED_OPPONENTS = 3;

interface RatedAccount {
  rating: number;
  deviation: number;
  opponents: number;
}

/** Returns the rounded rating and its `provisional` flag. */
export const toPublicRating = ({
  rating,
  deviation,
  opponents,
}: RatedAccount): { rating: number; provisional: boolean } => ({
  rating: Math.round(rating),
  provisional: deviation > MAX_ESTABLISHED_DEVIATION || opponents < MIN_ESTABLISHED_OPPONENTS,
});
