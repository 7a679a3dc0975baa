import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import type { WebDriver, WebElement } from 'selenium-webdriver';

const PATIENTLY = { timeout: 60_000, intervals: [100, 250] };

/** Runs in the page: the enabled control with this name, inside the open dialog if there is one. */
function findControl(selector: string, name: string) {
  const isHydrated = (node: Element) => Object.keys(node).some((key) => key.startsWith('__react'));
  const scope = [...document.querySelectorAll('[aria-modal=true]')].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLInputElement>(selector)].find((control) => {
    const names = [
      control.getAttribute('aria-label'),
      control.labels?.[0]?.firstChild?.textContent,
      (control.labels?.[0] ?? control).textContent,
    ];
    return (
      names.some((each) => each?.trim().startsWith(name)) &&
      isHydrated(control) &&
      control.checkVisibility() &&
      !control.matches(':disabled, [aria-disabled=true]')
    );
  });
}

/** Somebody at a browser that WebDriver drives. Like Playwright, each act waits until it can be done. */
export class Visitor {
  constructor(
    readonly name: string,
    private readonly driver: WebDriver,
    private readonly site: string,
  ) {}

  open(path: string) {
    return this.driver.get(this.site + path);
  }

  run<T>(script: () => T) {
    return this.driver.executeScript<T>(script);
  }

  /** Polls what a function gives in the page. */
  expect<T>(read: () => T) {
    const message = `${this.name}: ${read}`;
    return expect.poll(() => this.run(read), { ...PATIENTLY, message });
  }

  sees(text: string) {
    return this.expect(() => document.body.innerText).toContain(text);
  }

  press(name: string) {
    const selector = 'button, a, [role=option], [role=button], [type=radio], [type=checkbox]';
    return this.use(selector, name, (control) => control.click());
  }

  /** Each label is the start of a field's. */
  async type(values: Record<string, string>) {
    for (const [label, keys] of Object.entries(values))
      await this.use('input, textarea', label, (field) => field.sendKeys(keys));
  }

  choose(label: string, option: string) {
    const xpath = `option[.=${JSON.stringify(option)}]`;
    return this.use('select', label, (select) => select.findElement({ xpath }).click());
  }

  /** Checks that the page fits the window's width. With E2E_PHOTOGRAPHS set, it leaves a screenshot too. */
  async look(moment: string) {
    await this.expect(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    ).toBe(0);
    if (process.env.E2E_PHOTOGRAPHS) await this.photograph(moment);
  }

  /** Leaves a screenshot in the test's folder of results. */
  async photograph(moment: string) {
    const file = test.info().outputPath(`${this.name} ${moment}.png`);
    writeFileSync(file, await this.driver.takeScreenshot(), 'base64');
  }

  private use(selector: string, name: string, act: (control: WebElement) => Promise<unknown>) {
    return expect(async () => {
      const control = await this.driver.executeScript<WebElement>(findControl, selector, name);
      if (!control) throw new Error(`${this.name} finds no “${name}”.`);
      // WebDriver's own scrolling would leave it under the header or a sticky footer.
      await this.driver.executeScript(
        (node: Element) => node.scrollIntoView({ block: 'center' }),
        control,
      );
      await act(control);
    }).toPass(PATIENTLY);
  }
}
