import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const unquoted = (raw) =>
  Buffer.from(
    raw.replace(/=\r\n/g, '').replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  ).toString();

/** An SMTP server on loopback that keeps what it is sent. Set `down` to have it turn connections away. */
export async function aMailServer() {
  const inbox = { received: [], down: false, turnedAway: 0 };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onConnect(_session, done) {
      if (inbox.down) inbox.turnedAway += 1;
      done(inbox.down ? new Error('Down') : undefined);
    },
    async onData(stream, session, done) {
      inbox.received.push({ to: session.envelope.rcptTo[0].address, text: unquoted(await text(stream)) });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(inbox, {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    to: (address) => inbox.received.filter((mail) => mail.to === address),
    close: () => new Promise((done) => server.close(done)),
  });
}
