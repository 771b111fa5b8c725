import { defineConfig } from 'vitest/config';
import base from './vitest.config.mjs';

export default defineConfig({
  test: { ...base.test, include: ['test/e2e/**/*.test.ts'], exclude: [], maxWorkers: '100%', testTimeout: 300_000 },
});
