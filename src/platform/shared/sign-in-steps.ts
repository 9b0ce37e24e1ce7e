/** What a session may still owe before it can do anything else, in the order in which it is asked for. */
export const pendingSteps = ['privacy', 'password', 'second-factor'] as const;
export type PendingStep = (typeof pendingSteps)[number];
