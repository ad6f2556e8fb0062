/** Taps with a finger, in a page opened with `mobile`. Like a click, it waits until nothing is in the way. */
export async function tap(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const page = locator.page();
  // The trial has left a mouse there, which a phone lacks, and which would open previews of links.
  await page.mouse.move(0, 0);
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const tapped = await page.evaluateHandle(() => {
    const seen = { click: false };
    window.addEventListener("click", () => (seen.click = true), { capture: true, once: true });
    return seen;
  });
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // The browser makes a click of the touch a moment later.
  await page.waitForFunction((seen) => seen.click, tapped);
  await session.detach();
}
