import { beforeEach, inject } from "vitest";

beforeEach(({ skip }) => skip(!inject("postgres"), "Install PostgreSQL and Redis."));
