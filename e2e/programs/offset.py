"""Creates, changes and destroys a resource through the generated Python SDK, and prints what happened."""

import acme_time
import pulumi
from pulumi import automation


def program():
    offset = acme_time.Offset("offset", base_rfc3339="2020-01-01T00:00:00Z", offset_days=days)
    pulumi.export("day", offset.day)


stack = automation.create_stack("test", project_name="python", program=program)
for days in (1, 2):
    result = stack.up()
    print(f"day {int(result.outputs['day'].value)}, updated {result.summary.resource_changes.get('update', 0)}")
print(f"deleted {stack.destroy().summary.resource_changes['delete']}")
