import type { Refusal } from './refusal.ts';

export interface StateMachine<State extends string, Move extends string> {
  allows(state: State, move: Move): boolean;
  /** The state that the move leads to. Call it with the row locked. */
  move(state: State, move: Move): State;
}

export function stateMachine<State extends string, Move extends string>(
  moves: Record<Move, { from: readonly State[]; to: State }>,
  refuse: (state: State, move: Move) => Refusal,
): StateMachine<State, Move> {
  const allows = (state: State, move: Move): boolean => moves[move].from.includes(state);
  return {
    allows,
    move(state, move) {
      if (!allows(state, move)) throw refuse(state, move);
      return moves[move].to;
    },
  };
}
