// The path of lessons, with how the player stands on each pattern.

/** @import {Schemas} from "../types.js" */

import { ask } from "../backend.js";
import { checkbox, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notifyRefusal } from "../ui/notices.js";
import { address } from "../ui/router.js";
import { recall, remember } from "../ui/settings.js";
import { counted } from "../ui/wording.js";
import { seconds } from "./drills.js";

const CLOCK_KEY = "demine-drill-clock";
const STANDINGS = { new: "Not tried", known: "Known", slow: "Slow", missed: "Missed" };

/** @param {HTMLElement} main @param {AbortSignal} signal */
export async function showCourse(main, signal) {
  let course = await ask("learn/course");
  let isTimed = recall("localStorage", CLOCK_KEY) === true;
  const [summary, path] = [h("div", { class: "summary" }), h("ol", { class: "stops" })];
  const draw = () => {
    /** @param {string} name */
    const drill = (name) => address(`learn?drill=${name}${isTimed ? "&clock=1" : ""}`);
    fill(summary, ...overview(course, drill("weak")));
    fill(path, ...course.lessons.map((lesson, place) => stop(lesson, place, course, drill)));
  };
  const onchange = () => {
    isTimed = !isTimed;
    remember("localStorage", CLOCK_KEY, isTimed);
    draw();
  };
  const clock = checkbox("Drill against the clock", { checked: isTimed, onchange });
  main.append(
    h(
      "div",
      { class: "course" },
      h("section", { class: "card" }, h("h2", {}, "Learn"), summary, clock),
      path,
    ),
  );
  draw();
  (async () => {
    while (course.unstudied && !signal.aborted) {
      course = await ask("learn/study");
      draw();
    }
  })().catch(notifyRefusal);
}

/** @param {Schemas["Course"]} course @param {string} weakSpots */
function overview({ lessons, skills, due, unstudied }, weakSpots) {
  const next = lessons.find((lesson) => !lesson.done);
  const done = lessons.filter((lesson) => lesson.done).length;
  const weak = skills.filter(({ standing }) => standing === "missed" || standing === "slow").length;
  const findings = [
    weak > 0 && `${counted(weak, "pattern")} to work on`,
    due > 0 && `${counted(due, "lost position")} to try again`,
  ].filter(Boolean);
  const state = findings.length
    ? `You have ${findings.join(", and ")}.`
    : "Your games and drills show here which patterns you know.";
  return [
    h(
      "p",
      {},
      `${done} of ${lessons.length} lessons done. `,
      unstudied ? `Reading ${counted(unstudied, "game")} of yours…` : state,
    ),
    h(
      "div",
      { class: "row" },
      next &&
        h(
          "a",
          {
            class: `button ${findings.length ? "" : "primary"}`,
            href: address(`learn?lesson=${next.name}`),
          },
          done ? "Next lesson" : "First lesson",
        ),
      h(
        "a",
        { class: `button ${findings.length || !next ? "primary" : ""}`, href: weakSpots },
        "Practise my weak spots",
      ),
    ),
  ];
}

/**
 * @param {Schemas["Stop"]} lesson @param {number} place @param {Schemas["Course"]} course
 * @param {(name: string) => string} drill
 */
function stop({ name, title, done }, place, { skills }, drill) {
  const skill = skills.find(({ pattern }) => pattern === name);
  const pace = skill?.median_milliseconds ? `, ${seconds(skill.median_milliseconds)}` : "";
  return h(
    "li",
    { class: done && "done", "data-standing": skill?.standing },
    h(
      "a",
      { class: "lesson", href: address(`learn?lesson=${name}`) },
      h("span", { class: "place" }, done ? icon("tick") : String(place + 1)),
      h(
        "span",
        {},
        h("strong", {}, title),
        done && h("span", { class: "unseen" }, ", done"),
        skill &&
          h(
            "span",
            { class: "quiet" },
            h("b", {}, done && !skill.tried ? "Done" : STANDINGS[skill.standing]),
            skill.tried > 0 && ` · ${skill.right} of ${skill.tried}${pace}`,
          ),
      ),
    ),
    skill &&
      h("a", { class: "button", href: drill(name), "aria-label": `Drill: ${title}` }, "Drill"),
  );
}
