export * from "./frames/feed.ts";
export * from "./frames/frame.ts";
export * from "./frames/mirror.ts";
export * from "./frames/view.ts";
export * from "./http.ts";
export * from "./limits.ts";
export * from "./refusal.ts";
export * from "./wire.ts";
