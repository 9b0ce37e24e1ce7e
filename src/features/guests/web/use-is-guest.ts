import { createContext, use } from 'react';

export const InsideGate = createContext(false);

/** For a screen that both guests and people who are signed in may open. */
export const useIsGuest = (): boolean => use(InsideGate);
