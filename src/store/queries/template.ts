import { type Compilable, type RawBuilder, sql } from "kysely";
import type { Query } from "../engine.js";

/** Leaves a place in a query for a value, which `pick` takes from the arguments of each run. */
export type Slot<A> = <V>(pick: (args: A) => V) => RawBuilder<V>;
export type Template<A> = (args: A) => Query;

/** Compiles a query once. For those that every action makes, compiling would cost more than running. */
export function template<A>(build: (slot: Slot<A>) => Compilable): Template<A> {
  const picks = new Map<unknown, (args: A) => unknown>();
  const compiled = build((pick) => {
    const token = {};
    picks.set(token, pick);
    return sql`${token}`;
  }).compile();
  const fillers = compiled.parameters.map((value) => picks.get(value) ?? (() => value));
  return (args) => ({ sql: compiled.sql, parameters: fillers.map((fill) => fill(args)) });
}

export function sweeping(query: Compilable): Query {
  return { ...query.compile(), sweeping: true };
}
