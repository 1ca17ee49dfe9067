import { defineConfig } from "vitest/config";

// No aliases: these tests see only the packed library, installed outside the checkout.
export default defineConfig({
  test: {
    include: ["test/{packaging,browser}/*.e2e.ts"],
    globalSetup: "test/packaging/setup.ts",
    maxWorkers: 2,
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
