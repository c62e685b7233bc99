// The page's policy forbids code made from strings, and zod would try it as each schema is made. Import this first.
import * as z from "zod";

z.config({ jitless: true });
