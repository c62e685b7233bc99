import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../../dist/client",
    emptyOutDir: true,
    rolldownOptions: { input: ["index.html", "password.html", "operator.html", "missing.html"] },
  },
});
