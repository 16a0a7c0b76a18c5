import { listNeeds, type Needs } from "./gates.ts";

/** A place for one modifier in a form. `Value` is what an instruction's `slots` holds for it. */
export class Slot<Value = unknown, Modifier extends string = string> {
  declare readonly valueType: Value;
  /** Part of the instruction's fixed name: it must follow the opcode at once, as `.lo` follows `mul`. */
  readonly isAttached: boolean = false;
  /** Free to stand anywhere, although modifiers of its class usually keep their order. */
  readonly isUnordered: boolean = false;
  /** The slot whose modifier must come earlier. */
  readonly follows: string | undefined = undefined;
  /** What it takes to leave a required slot empty, where that can be done. */
  readonly omissionNeeds: Needs = undefined;
  readonly gates: Readonly<Partial<Record<string, Needs>>> = {};

  constructor(
    readonly modifiers: readonly string[],
    readonly presence: "required" | "optional" | "flag",
  ) {}

  private with(changes: Partial<Slot>): this {
    return Object.assign(new Slot(this.modifiers, this.presence), this, changes);
  }

  isDocumented(modifier: string): boolean {
    return !listNeeds(this.gates[modifier]).some(({ gate }) => gate.kind === "undocumented");
  }

  attached(): this {
    return this.with({ isAttached: true });
  }

  unordered(): this {
    return this.with({ isUnordered: true });
  }

  after(slot: string): this {
    return this.with({ follows: slot });
  }

  /** Required, but in some modules ptxas lets it be left out. */
  omissible(omissionNeeds: Needs): Slot<Value | undefined, Modifier> {
    return this.with({ omissionNeeds });
  }

  /** Gates every modifier of the slot. */
  needs(needs: Needs): this {
    return this.where(Object.fromEntries(this.modifiers.map((modifier) => [modifier, needs])) as never);
  }

  /** Gates single modifiers. */
  where(gates: { readonly [Name in Modifier]?: Needs }): this {
    const added = Object.entries<Needs>(gates).map(([modifier, needs]) => [modifier, [this.gates[modifier], needs]]);
    return this.with({ gates: { ...this.gates, ...Object.fromEntries(added) } });
  }
}

/** Exactly one of these, written without their dots. */
export function oneOf<const Modifier extends string>(...modifiers: Modifier[]): Slot<Modifier, Modifier> {
  return new Slot(modifiers, "required");
}

/** At most one of these. */
export function maybe<const Modifier extends string>(...modifiers: Modifier[]): Slot<Modifier | undefined, Modifier> {
  return new Slot(modifiers, "optional");
}

/** One modifier that is there or not. */
export function flag<const Modifier extends string>(modifier: Modifier): Slot<boolean, Modifier> {
  return new Slot([modifier], "flag");
}
