import { render } from "preact";
import { Doorstep } from "./doorstep.tsx";

render(
  <Doorstep title="Nothing here">
    <p class="soft">This trail leads nowhere. Check the link for a missing part.</p>
    <form action="/">
      <button type="submit" class="primary">
        Go to the game
      </button>
    </form>
  </Doorstep>,
  document.body,
);
