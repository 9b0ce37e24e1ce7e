import { config } from 'zod/v4/core';

// zod tries `new Function` as it builds a schema, and the content security policy reports even the attempt.
config({ jitless: true });
