/** The two books' combat, with the rulings of docs/rules.md. It knows nothing of the tracker or its state. */

export const HEROES = ["Al", "Bo"];
const OUCH = 12;
const ACTIONS = 2;
/** What every die of a stun roll shows. */
export const STUN_FACE = 5;

const threatOf = (before, damage) =>
  damage <= 0 ? undefined : damage * 2 >= before ? "out" : damage * 4 >= before ? "fallen" : undefined;

export class FightModel {
  /** By a name that never changes. `hair` is on the sheet, and `from` is their first round. */
  people = {};
  round = 1;
  /** For each round, the order, everyone's initiative as `speed`, what they have used, and each turn's damage. */
  rounds = {};
  turn = undefined;
  /** The Ogre's sheet has a typo. */
  broken = false;
  /** Copies have attacked together, and their turn has yet to pass. */
  passing = false;
  /** The last blows of a round have decided the fight. */
  over = false;

  constructor(rorps) {
    this.rorps = rorps;
  }

  add(id, kind, hair) {
    this.people[id] = { kind, hair, lost: 0, out: false, fallen: false, from: 1 };
  }

  get now() {
    return (this.rounds[this.round] ??= {
      order: [],
      unplaced: [],
      speed: {},
      used: {},
      dodges: {},
      joinedIn: {},
      lastBlow: {},
      turns: {},
    });
  }

  /** Those with one initiative share a turn, and a turn's damage is weighed as a whole. */
  get damageNow() {
    return (this.now.turns[this.now.speed[this.turn]] ??= {});
  }

  stalled = (id) => this.broken && id === "Ogre";
  dead = (id) => this.people[id].lost >= (this.rorps ? OUCH : 6);
  down = (id) => this.dead(id) || this.people[id].out;
  standing = () => this.now.order.filter((id) => !this.stalled(id) && !this.down(id));
  used = (id) => this.now.used[id] ?? 0;
  actionsLeft = (id) => (this.rorps ? ACTIONS : 1) - this.used(id);
  tied = (id) => this.rorps && this.now.speed[id] === this.now.speed[this.turn];
  canAct = (id) => !this.stalled(id) && (!this.down(id) || (this.now.lastBlow[id] === true && !this.over));
  hasTurn = (id) => this.canAct(id) && !this.now.joinedIn[id] && this.people[id].from <= this.round;
  isOpponent = (a, b) => HEROES.includes(a) !== HEROES.includes(b);

  /** Those with a turn after this one, or before it, the nearest first. */
  neighbours(direction) {
    const order = direction > 0 ? this.now.order : this.now.order.toReversed();
    return order.slice(order.indexOf(this.turn) + 1).filter(this.hasTurn);
  }

  /** Ouch Points that have been put back since are not damage. */
  weigh(id, { before, damage }) {
    return this.dead(id) ? damage : Math.max(0, Math.min(damage, before - (OUCH - this.people[id].lost)));
  }

  /** A blow is an attack on the attacker's own turn. */
  hurt(id, damage, isBlow = false) {
    const person = this.people[id];
    if (!this.rorps) return void (person.lost += damage);
    if (this.dead(id)) return;
    const earlier = this.damageNow[id];
    const soFar = earlier ? this.weigh(id, earlier) : 0;
    const before = soFar > 0 ? earlier.before : OUCH - person.lost;
    const wasActing = !this.down(id) || this.now.lastBlow[id] === true;
    person.lost = Math.min(person.lost + damage, OUCH);
    // Only a roll that was failed against the same threat stands.
    const threat = soFar + damage >= before ? "splat" : threatOf(before, soFar + damage);
    const stands = earlier?.failed !== undefined && earlier.failed === threat;
    if (earlier?.failed === "fallen" && !stands && soFar > 0) person.fallen = false;
    this.damageNow[id] = {
      before,
      damage: soFar + damage,
      struck: isBlow || earlier?.struck,
      ...(stands && { rolled: true, failed: threat }),
    };
    if (this.dead(id)) this.now.lastBlow[id] = isBlow && this.tied(id) && wasActing;
  }

  stunDue(id, taken = this.damageNow[id]) {
    if (!taken || taken.rolled || this.stalled(id) || this.down(id)) return undefined;
    return threatOf(taken.before, this.weigh(id, taken));
  }

  /** Those who may roll now. A blow's stun waits until everyone in the tie has struck. */
  stunsOnOffer() {
    const isFresh = this.canAct(this.turn) && this.used(this.turn) === 0;
    const waits = isFresh || this.neighbours(1).some(this.tied);
    return this.now.order.filter((id) => this.stunDue(id) && !(waits && this.damageNow[id].struck));
  }

  rollStun(id, taken = this.damageNow[id]) {
    const threat = this.stunDue(id, taken);
    if (!threat) return;
    const person = this.people[id];
    taken.rolled = true;
    if (STUN_FACE >= this.weigh(id, taken) + (threat === "fallen" ? 1 : 0)) return;
    if (!person[threat]) taken.failed = threat;
    person[threat] = true;
    if (threat === "out") this.now.lastBlow[id] = taken.struck && this.tied(id);
  }

  endTurn() {
    const [following] = this.neighbours(1);
    for (const [id, { struck }] of Object.entries(this.damageNow)) if (!struck) this.rollStun(id);
    if (!this.neighbours(1).some(this.tied)) for (const id of Object.keys(this.damageNow)) this.rollStun(id);
    if (following) return;
    for (const [round, { turns }] of Object.entries(this.rounds))
      for (const [id, taken] of Object.values(turns).flatMap(Object.entries))
        if (taken.leftUnrolled && round <= this.round) this.rollStun(id, Object.assign(taken, { leftUnrolled: false }));
  }

  /** Back makes no roll, and loses none. */
  leaveTurn() {
    for (const [id, taken] of Object.entries(this.damageNow)) taken.leftUnrolled = Boolean(this.stunDue(id));
  }

  /** Every die of the attacker's shows `face`, except that in TMCRPS the other three show 3. Gives a hit's margin. */
  swing(attacker, target, face, isFree) {
    const { used, dodges } = this.now;
    const harder = isFree ? 0 : this.used(attacker);
    if (!isFree) used[attacker] = harder + 1;
    if (this.rorps) return face >= 5 + harder ? 1 : 0;
    const margin = face - 3 - (dodges[attacker] ?? 0) + (dodges[target] ?? 0);
    dodges[target] = (dodges[target] ?? 0) + 1;
    return Math.max(0, margin);
  }

  /** Whoever is up, and the like copies who have yet to act. */
  group() {
    const { kind } = this.people[this.turn];
    const isFresh = (id) => this.people[id].kind === kind && this.used(id) === 0 && this.canAct(id);
    return kind && isFresh(this.turn) ? [this.turn, ...this.neighbours(1).filter(isFresh)] : [];
  }

  decided() {
    const holds = (party) =>
      this.now.order.some((id) => HEROES.includes(id) === party && (this.stalled(id) || !this.down(id)));
    const toStrike = [...(this.actionsLeft(this.turn) > 0 ? [this.turn] : []), ...this.neighbours(1)];
    return !(holds(true) && holds(false)) && !toStrike.some((id) => this.down(id) && this.canAct(id));
  }
}
