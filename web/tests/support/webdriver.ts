// Firefox and WebKit as a system installs them. Playwright drives only builds of its own.

import { Builder, type WebDriver } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";

export interface Browser {
  /** The program that must be on the PATH. */
  driver: string;
  start(path: string): Promise<{ window: WebDriver; close(): Promise<void> }>;
}

export const BROWSERS: Record<string, Browser> = {
  Firefox: {
    driver: "geckodriver",
    async start(path) {
      const options = new firefox.Options()
        .addArguments("-headless")
        // It is not to call home, and the site's address needs no name.
        .setPreference("network.dns.disabled", true)
        .setPreference("network.captive-portal-service.enabled", false)
        .setPreference("network.connectivity-service.enabled", false);
      const window = firefox.Driver.createSession(
        options,
        new firefox.ServiceBuilder(path).build(),
      );
      return { window, close: () => window.quit() };
    },
  },
  WebKit: {
    driver: "WebKitWebDriver",
    async start(path) {
      // This driver is started just as Chrome's is.
      const service = new chrome.ServiceBuilder(path).build();
      const window = await new Builder()
        .usingServer(await service.start())
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      return { window, close: () => window.quit().finally(() => service.kill()) };
    },
  },
};
