import { drawBoard } from "../lib/board.js";
import { $ } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { revealing } from "./reveal.js";
import { drawScene, gliding } from "./scene.js";

follow(revealing((state, landed) => gliding(() => {
  drawScene(state, landed);
  $("waiting").hidden = Boolean(state.match || state.spinner);
  drawBoard($("board"), state.spinner ? null : state.match);
})));
