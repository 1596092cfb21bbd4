"""Deploys one document as classes and as dicts, and prints what a second deployment changes."""

import json

import acme_notes as notes
import pulumi


def program() -> None:
    shared = {
        "ref": "<a & b>",
        "class_": "yes",
        "x_y": 1.5,
        "two_fa": True,
        "max_bytes": 1,
        "max_bytes2": 3_000_000,
        "mode": notes.PlanDocumentMode.DRY_RUN,
        "env_vars": {"onFailure": "kept", "on_failure": pulumi.Output.secret("hunter2")},
        "extra_data": {"timeLimit": [{"max_bytes": 2}]},
    }
    wait = notes.PlanDocumentWaitArgs(wait_value=5, time_limit="1m")
    run = notes.PlanDocumentRunArgs(run="make", time_limit=60, on_failure=wait)
    classes = notes.PlanDocumentArgs(**shared, steps=[run])
    dicts = {**shared, "steps": [{"run": "make", "time_limit": 60, "on_failure": {"wait_value": 5, "time_limit": "1m"}}]}
    for style, plan in {"classes": classes, "dicts": dicts}.items():
        notes.Note(style, title=f"sdk-{style}", note=plan)
        notes.Label(style, title=f"framework-{style}", note=plan)


stack = pulumi.automation.create_stack(project_name="documents", stack_name="python", program=program)
stack.up()
print(json.dumps(stack.up().summary.resource_changes))
