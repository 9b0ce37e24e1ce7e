import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '../config.ts';
import { sha256 } from '../keys.ts';

function answers(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', (error: NodeJS.ErrnoException) =>
      resolve(error.code !== 'ECONNREFUSED' && error.code !== 'ENOENT'),
    );
  });
}

/**
 * PGlite has no lock of its own, and two processes on one folder silently lose rows. The holder listens on a
 * socket in the folder: unlike a lock file, that stops answering the moment its process dies.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const inUse = new SetupError(`Another Crachá is using ${folder}. Stop it, or choose another CRACHA_DATA_DIR.`);
  const server = createServer((socket) => socket.destroy()).unref();
  if (process.platform === 'win32') {
    await once(server.listen(`\\\\.\\pipe\\cracha-${sha256(await realpath(folder))}`), 'listening').catch(() => {
      throw inUse;
    });
    return async () => void server.close();
  }

  const name = `lock-${randomBytes(6).toString('hex')}`;
  const unlock = async (): Promise<void> => {
    server.close();
    await rm(join(folder, name), { force: true });
  };
  // A socket's path may have about a hundred bytes, so the folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), 'cracha-'));
  const link = join(scratch, 'd');
  try {
    await symlink(folder, link);
    await once(server.listen(join(link, name)), 'listening');
    for (const other of (await readdir(folder)).filter((entry) => entry.startsWith('lock-') && entry !== name)) {
      if (await answers(join(link, other))) throw inUse;
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  } catch (error) {
    await unlock();
    throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
