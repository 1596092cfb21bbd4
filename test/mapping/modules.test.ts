import { expect, test } from "vitest";
import type { Entity } from "../../src/manifest/outline.js";
import { inferModules, modulesFromList, moduleSizes } from "../../src/mapping/modules/suggest-modules.js";
import { outlineWith, sdk } from "./builders.js";

function many(start: string, length: number, subcategory?: string): Entity[] {
  return Array.from({ length }, (_, index) => ({ ...sdk(`x_${start}_n${index}`), subcategory }));
}

const undocumented = outlineWith({
  resources: [
    ...many("compute", 30),
    ...many("load_balancer", 10),
    ...many("interface", 10),
    ...many("custom", 6),
    ...many("tag", 4),
  ],
  dataSources: [sdk("x_load_balancers")],
});

const documented = outlineWith({
  resources: [
    ...many("db", 30, "Databases / Trove"),
    ...many("ip", 10, "IP Address Management (IPAM)"),
    ...many("vlan", 10, "IP Address Management (IPAM)"),
    ...many("db_backup", 5, "Backups & Snapshots"),
    ...many("snapshot", 5, "Backups & Snapshots"),
    ...many("old", 2, "Deprecated"),
  ],
});

test("a small provider has no modules", () => {
  expect(inferModules(outlineWith({ resources: [...many("a", 20, "A"), ...many("b", 20, "B")] }))).toEqual({});
});

test("names that start alike form a module", () => {
  const modules = inferModules(undocumented);
  expect(modules).toEqual({
    compute: ["compute"],
    interfaces: ["interface"],
    loadbalancer: ["load_balancer", "load_balancers"],
  });
  expect(moduleSizes(modules, undocumented)).toEqual({ compute: 30, index: 10, interfaces: 10, loadbalancer: 11 });
});

test("the subcategories of the docs come first", () => {
  expect(inferModules(documented)).toEqual({ backups: ["db_backup", "snapshot"], db: ["db"], ipam: ["ip", "vlan"] });
});

test("a list names starts or subcategories", () => {
  expect(modulesFromList(["load-balancer", "tag"], undocumented)).toEqual({
    loadBalancer: ["load_balancer", "load_balancers"],
    tag: ["tag"],
  });
  expect(modulesFromList(["ipam", "vlan"], documented)).toEqual({ ipam: ["ip"], vlan: ["vlan"] });
  expect(() => modulesFromList(["compte"], undocumented)).toThrow('Did you mean "compute"?');
});

test("a cloud with no docs gets a module for each service, however small", () => {
  const resources = [...many("compute", 1000), ...many("mq_queue", 2), sdk("x_instance")];
  expect(inferModules(outlineWith({ resources }))).toEqual({ compute: ["compute"], mq: ["mq"] });
});
