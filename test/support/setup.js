import { afterEach } from "vitest";
import { closeVaults } from "./vault.js";

afterEach(closeVaults);
