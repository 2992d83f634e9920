import { render } from "preact";
import { App } from "./app.tsx";
import { Link } from "./link.ts";
import { addStyles } from "./styles.ts";
import base from "./base.css" with { type: "text" };
import board from "./board.css" with { type: "text" };
import panel from "./panel.css" with { type: "text" };
import popup from "./popup.css" with { type: "text" };

addStyles(base, board, panel, popup);
render(
  <App link={new Link(JSON.parse(document.getElementById("first")!.textContent))} />,
  document.body,
);
