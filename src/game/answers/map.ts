import { LRUCache } from "lru-cache";
import type { Character } from "../../fight/character.js";
import { canAct } from "../../fight/conditions.js";
import { stateForTactics } from "../../fight/legal-actions.js";
import { movementLeft } from "../../fight/map/move.js";
import { squaresInReach } from "../../fight/map/route.js";
import { hasLineOfFire } from "../../fight/map/sight.js";
import type { State } from "../../fight/state.js";
import { asIfStarted } from "../../fight/state.js";
import { enemiesOf, isBotsTurn, turnMembers } from "../../fight/turns/fighters.js";
import { fullShotCost } from "../../fight/turns/minor-actions.js";
import { actorOf, added, canPay } from "../../fight/turns/spending.js";
import type { Viewer } from "../../fight/view/secrets.js";
import { CHANNEL, knowsOfPrepared } from "../../fight/view/secrets.js";
import { view } from "../../fight/view/view.js";
import { frameFor } from "../../map/board.js";
import type { Terrain } from "../../map/legend.js";
import { pictureOf } from "../../pictures/index.js";
import type { Picture } from "../../replies/reply.js";
import type { BoardHints } from "../../wording/board.js";
import { boardOf } from "../../wording/board.js";
import type { Session } from "../session.js";

// The picture of the map that goes with a reply.

const KEPT_BYTES = 32 * 2 ** 20;

/** Keyed by the hash of their bytes, so that none can go stale. */
const backgrounds = new LRUCache<string, Uint8Array>({
  maxSize: KEPT_BYTES,
  sizeCalculation: (bytes) => bytes.length,
});

export async function backgroundOf(
  { records, channelId }: Session,
  terrain: Terrain | undefined,
): Promise<Uint8Array | undefined> {
  const hash = terrain?.picture;
  const bytes =
    hash === undefined ? undefined : (backgrounds.get(hash) ?? (await records.picture(channelId, hash)));
  if (hash && bytes) backgrounds.set(hash, bytes);
  return bytes;
}

/** How far they can go, and still have enough of the turn for an unhurried shot. */
function movementBeforeShot(state: State, player: Character): number {
  const [{ turns }, actor] = [state.rules, actorOf(state, player)];
  const spent = added(actor.spent, fullShotCost(state, player));
  return canPay(state, player, "shoot") ? turns.farthestMove({ ...actor, spent }) : 0;
}

/** On a player's turn: where they can walk, and whom they can fire at. */
function hintsFor(state: State): BoardHints {
  const known = stateForTactics(state);
  const [player, another] = turnMembers(known);
  if (!player || another || !canAct(known.rules, player) || isBotsTurn(known)) return {};
  const targets = enemiesOf(known, player).filter((enemy) => hasLineOfFire(known, player, enemy));
  const reached = squaresInReach(known, player, movementLeft(known, player));
  const near = movementBeforeShot(known, player);
  const elsewhere = reached.filter(({ length }) => length > 0);
  const walkable = elsewhere.map(({ square, length }) => ({
    ...square,
    leavesShot: Math.round(length) <= near,
  }));
  return { walkable, targetable: targets.map(({ id }) => id) };
}

/** Of the fight that is on, or else of the one being prepared, if the viewer may know of that. */
export async function mapOf(session: Session, whole: State, viewer: Viewer): Promise<Picture | undefined> {
  const state = knowsOfPrepared(whole, viewer) ? asIfStarted(whole) : whole;
  const board = boardOf(view(state, viewer), hintsFor(state));
  const { game } = session.channel;
  if (!board || !game) return undefined;
  const frame = frameFor(game.frame, board);
  if (viewer === CHANNEL) game.frame = board.isSetUp ? undefined : frame;
  const showsStarts = board.isSetUp && viewer !== CHANNEL;
  return pictureOf({
    board: { ...board, frame, showsStarts, background: await backgroundOf(session, board.terrain) },
  });
}
