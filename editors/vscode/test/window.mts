// What a user does and sees in a window of the editor.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { FrameLocator, Locator, Page } from "playwright-core";

const patience = 40_000;
/** Of the notifications within so many milliseconds, the editor shows only the first three. */
const notificationBurst = 800;

/** Tries until `check` does not throw. */
export async function eventually(check: () => Promise<void> | void): Promise<void> {
    const deadline = Date.now() + patience;
    for (;;) {
        try {
            await check();
            return;
        } catch (error) {
            if (Date.now() > deadline) throw error;
        }
        await setTimeout(100);
    }
}

export class Window {
    readonly page: Page;
    private endOfBurst = 0;

    constructor(page: Page) {
        this.page = page;
        page.setDefaultTimeout(patience);
    }

    get status(): Locator {
        return this.page.locator('[id="cudalint.cudalint.status"]');
    }

    get notifications(): Locator {
        return this.page.locator(".notification-toast");
    }

    get webview(): FrameLocator {
        return this.page.locator("iframe.webview.ready:visible").last().contentFrame().frameLocator("#active-frame");
    }

    async press(...keys: string[]): Promise<void> {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    async pick(label: string): Promise<void> {
        await this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first().click();
    }

    async command(title: string): Promise<void> {
        await this.press("F1");
        await this.page.locator(".quick-input-box input").fill(`>${title}`);
        await this.pick(title);
    }

    async openFile(name: string): Promise<void> {
        await this.page.locator(".explorer-item").getByText(name, { exact: true }).dblclick();
        await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
    }

    async goTo(line: number, column = 1): Promise<void> {
        await this.press("Control+g");
        await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
        await this.press("Enter");
        await this.see(".statusbar", `Ln ${line}, Col ${column}`);
    }

    async see(selector: string, text: string | RegExp): Promise<void> {
        await this.page.locator(selector, { hasText: text }).first().waitFor();
    }

    async seeStatus(text: string): Promise<void> {
        await this.status.getByText(text, { exact: true }).waitFor();
    }

    async seeErrors(count: number): Promise<void> {
        await this.see('[id="status.problems"]', new RegExp(`^\\s*${count}\\s`));
    }

    async seeNotification(text: string | RegExp): Promise<Locator> {
        const notification = this.notifications.filter({ hasText: text });
        await notification.waitFor();
        this.endOfBurst = Date.now() + notificationBurst;
        return notification;
    }

    async quickFix(title: string): Promise<void> {
        await this.press("Control+.");
        const action = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
        // The menu takes no click before the mouse has moved.
        await action.hover({ force: true });
        await action.click();
    }

    async trust(): Promise<void> {
        await this.page.getByRole("button", { name: "Trust", exact: true }).click();
        await this.page.locator('[id="status.workspaceTrust"]').waitFor({ state: "hidden" });
        await this.page.locator(".monaco-modal-editor-block .codicon-close").first().click();
    }

    async screenshot(name: string): Promise<void> {
        const folder = process.env.CUDALINT_SCREENSHOTS;
        if (folder) await this.page.screenshot({ path: join(folder, `${name.replace(/\W+/g, "-")}.png`) });
    }

    async tidy(): Promise<void> {
        await this.press("Escape");
        const hasUnsavedText = (await this.page.locator(".tab.dirty").count()) > 0;
        await this.press("Control+k", "Control+w");
        if (hasUnsavedText) await this.page.getByRole("button", { name: "Don't Save" }).click();
        await this.page.locator(".tab").first().waitFor({ state: "detached" });
        if (await this.notifications.count()) await this.command("Notifications: Clear All Notifications");
        await this.seeErrors(0);
        await setTimeout(Math.max(0, this.endOfBurst - Date.now()));
    }
}
