import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { reportProblem } from '../feedback/report-problem.ts';
import { ApiProblem } from './problem.ts';

const mayPass = (error: unknown): boolean => error instanceof ApiProblem && (error.status === 0 || error.status > 501);

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: reportProblem }),
  mutationCache: new MutationCache({ onError: reportProblem }),
  defaultOptions: {
    // Offline, a call fails and says so, instead of waiting unseen for the network to return.
    queries: { staleTime: 10_000, networkMode: 'always', retry: (failures, error) => failures < 1 && mayPass(error) },
    mutations: { networkMode: 'always' },
  },
});
