// What the build compiles JSX to.
export { Fragment as JsxFragment, h as jsxElement } from "preact";
