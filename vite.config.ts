import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: resolve(import.meta.dirname, 'src/app/web'),
  plugins: [react()],
  build: {
    outDir: resolve(process.env.CRACHA_WEB_DIR ?? resolve(import.meta.dirname, 'dist/web')),
    emptyOutDir: true,
    // The content security policy takes fonts and workers only from our own address, never from `data:`.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: { proxy: { '/api': `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
});
