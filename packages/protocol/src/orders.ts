import { z } from 'zod';

const totalSchema = z.int().min(0).max(99);

/** Standing orders: moves that the server makes for a seat. All but `forced` last until the current Clash ends. */
export const ordersSchema = z
  .object({
    forced: z.boolean().optional().describe('Make any move that is the only legal one, for the whole match'),
    playBelow: totalSchema
      .optional()
      .describe('On my turn, play while my total is below this and playing is legal'),
    pass: z
      .boolean()
      .optional()
      .describe('On my turn, pass unless `playBelow` plays, or play if passing is illegal'),
    cancelAtOpponentTotal: totalSchema
      .optional()
      .describe("Cancel `playBelow` and `pass` when the opponent's total is at least this"),
  })
  .meta({ id: 'Orders' });
export type Orders = z.infer<typeof ordersSchema>;

export const orderStatusSchema = z.object({
  orders: ordersSchema,
  cancelledBy: z
    .enum(['cardUsed', 'opponentTotal'])
    .optional()
    .describe(
      'Why the orders for this Clash were cancelled. It is reported until the caller moves by hand or gives new orders',
    ),
});
export type OrderStatus = z.infer<typeof orderStatusSchema>;
