/** Collects what went wrong in a browser. `refusals` are the answers, as `404 /api/v1/…`, that the test is after. */
export function watchForFaults(context, faults, refusals) {
  context.on('weberror', (uncaught) => faults.push(`Uncaught: ${uncaught.error().stack}`));
  context.on('console', (message) => {
    // Chromium repeats each failed request in the console; those are judged below, by address.
    if (message.type() !== 'error' || message.text().startsWith('Failed to load resource')) return;
    faults.push(`Console: ${message.text()}`);
  });
  context.on('requestfailed', (request) => {
    // A screen that is left abandons its calls.
    const { errorText } = request.failure();
    if (errorText !== 'net::ERR_ABORTED') faults.push(`${errorText} ${request.url()}`);
  });
  context.on('response', (response) => {
    const answer = `${response.status()} ${new URL(response.url()).pathname}`;
    if (response.status() >= 400 && !refusals.includes(answer)) faults.push(answer);
  });
}
