import type { Answer, Request, RequestName, Results } from "@formicary/protocol";
import type { Visit } from "../visitors.ts";

/** What each request from someone who has joined does. Their shapes have been checked, but not a game's own. */
export type Handlers<Names extends RequestName = Exclude<RequestName, "join">> = {
  [Name in Names]: (visit: Visit, request: Request<Name>) => Answer<Results[Name]> | Promise<Answer>;
};
