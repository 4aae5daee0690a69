# Generated from proto/src/goal-run.ts by `pnpm generate`.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: goalruns.pawl.dev
spec:
  group: pawl.dev
  scope: Namespaced
  names:
    kind: GoalRun
    plural: goalruns
    singular: goalrun
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Status
          type: string
          jsonPath: .status.status
        - name: Phase
          type: string
          jsonPath: .status.phase
        - name: Round
          type: integer
          jsonPath: .status.round
        - name: Cost
          type: number
          jsonPath: .status.costUsd
        - name: Origin
          type: string
          jsonPath: .status.origin
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Goal
          type: string
          jsonPath: .status.goalId
          priority: 1
        - name: Workspace
          type: string
          jsonPath: .spec.workspace
          priority: 1
        - name: Pull request
          type: string
          jsonPath: .status.pullRequest
          priority: 1
        - name: Detail
          type: string
          jsonPath: .status.detail
          priority: 1
      schema:
        openAPIV3Schema:
          description: One goal, which Pawl works on until it is proven met.
          type: object
          required:
            - spec
          properties:
            spec:
              type: object
              properties:
                workspace:
                  type: string
                  pattern: ^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$
                  description: The workspace whose repository the goal works on.
                from:
                  description: A ref, or a finished goal's id.
                  type: string
                  minLength: 1
                  maxLength: 500
                checks:
                  maxItems: 200
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 8192
                  description: Commands that must exit 0 before a goal completes.
                strategy:
                  description: How widely to work.
                  type: string
                  enum:
                    - auto
                    - surgical
                    - opportunistic
                    - campaign
                plan:
                  description: Edit nothing until a person has approved the plan and the criteria.
                  type: boolean
                delivery:
                  description: Where verified rounds go. Left out, the workspace's setting.
                  type: string
                  enum:
                    - merge
                    - branch
                    - pull-request
                objective:
                  type: string
                  minLength: 1
                  maxLength: 100000
                  description: What must be true when the goal is met.
                budget:
                  description: "Limits, over those of the workspace and of pawl.yaml: maxRounds, timeoutSeconds, maxCalls, maxTokens,
                    maxCostUsd."
                  type: object
                  properties:
                    maxRounds:
                      type: integer
                      minimum: 0
                      exclusiveMinimum: true
                    timeoutSeconds:
                      type: integer
                      minimum: 0
                      exclusiveMinimum: true
                    maxCalls:
                      type: integer
                      minimum: 0
                      exclusiveMinimum: true
                    maxTokens:
                      nullable: true
                      type: integer
                      minimum: 0
                      exclusiveMinimum: true
                    maxCostUsd:
                      nullable: true
                      type: number
                      minimum: 0
                      exclusiveMinimum: true
                setup:
                  description: Installs dependencies.
                  type: string
                  minLength: 1
                  maxLength: 8192
                test:
                  description: Runs the whole test suite.
                  type: string
                  minLength: 1
                  maxLength: 8192
                quickTest:
                  description: Runs the tests that the files in `"$@"` affect, to reject a bad round early.
                  type: string
                  minLength: 1
                  maxLength: 8192
                lint:
                  description: Runs the linter.
                  type: string
                  minLength: 1
                  maxLength: 8192
                knownFailing:
                  maxItems: 200
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 1000
                  description: Tests, red at the start, that need not pass.
                allowTestEdits:
                  maxItems: 200
                  type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 1000
                  description: Tests whose edits are approved in advance.
                suspend:
                  default: false
                  description: Changing it to true pauses the goal, and back to false resumes it.
                  type: boolean
                ttlSecondsAfterFinished:
                  description: How long the GoalRun outlives its goal. Left out, the chart's setting.
                  type: integer
                  minimum: 0
              required:
                - workspace
                - objective
              x-kubernetes-validations:
                - rule: "has(self.workspace) ? has(oldSelf.workspace) && self.workspace == oldSelf.workspace : !has(oldSelf.workspace)"
                  fieldPath: .workspace
                  message: cannot be changed; make another GoalRun
                - rule: "has(self.from) ? has(oldSelf.from) && self.from == oldSelf.from : !has(oldSelf.from)"
                  fieldPath: .from
                  message: cannot be changed; make another GoalRun
                - rule: "has(self.checks) ? has(oldSelf.checks) && self.checks == oldSelf.checks : !has(oldSelf.checks)"
                  fieldPath: .checks
                  message: cannot be changed; make another GoalRun
                - rule: "has(self.strategy) ? has(oldSelf.strategy) && self.strategy == oldSelf.strategy : !has(oldSelf.strategy)"
                  fieldPath: .strategy
                  message: cannot be changed; make another GoalRun
                - rule: "has(self.plan) ? has(oldSelf.plan) && self.plan == oldSelf.plan : !has(oldSelf.plan)"
                  fieldPath: .plan
                  message: cannot be changed; make another GoalRun
                - rule: "has(self.delivery) ? has(oldSelf.delivery) && self.delivery == oldSelf.delivery : !has(oldSelf.delivery)"
                  fieldPath: .delivery
                  message: cannot be changed; make another GoalRun
                - rule: self.?setup.hasValue() || !oldSelf.?setup.hasValue()
                  fieldPath: .setup
                  message: cannot be removed; give it a new value
                - rule: self.?test.hasValue() || !oldSelf.?test.hasValue()
                  fieldPath: .test
                  message: cannot be removed; give it a new value
                - rule: self.?quickTest.hasValue() || !oldSelf.?quickTest.hasValue()
                  fieldPath: .quickTest
                  message: cannot be removed; give it a new value
                - rule: self.?lint.hasValue() || !oldSelf.?lint.hasValue()
                  fieldPath: .lint
                  message: cannot be removed; give it a new value
                - rule: self.?knownFailing.hasValue() || !oldSelf.?knownFailing.hasValue()
                  fieldPath: .knownFailing
                  message: cannot be removed; give it a new value
                - rule: self.?allowTestEdits.hasValue() || !oldSelf.?allowTestEdits.hasValue()
                  fieldPath: .allowTestEdits
                  message: cannot be removed; give it a new value
                - rule: self.?budget.?maxRounds.hasValue() || !oldSelf.?budget.?maxRounds.hasValue()
                  fieldPath: .budget.maxRounds
                  message: cannot be removed; give it a new value
                - rule: self.?budget.?timeoutSeconds.hasValue() || !oldSelf.?budget.?timeoutSeconds.hasValue()
                  fieldPath: .budget.timeoutSeconds
                  message: cannot be removed; give it a new value
                - rule: self.?budget.?maxCalls.hasValue() || !oldSelf.?budget.?maxCalls.hasValue()
                  fieldPath: .budget.maxCalls
                  message: cannot be removed; give it a new value
                - rule: self.?budget.?maxTokens.hasValue() || !oldSelf.?budget.?maxTokens.hasValue()
                  fieldPath: .budget.maxTokens
                  message: cannot be removed; give it a new value
                - rule: self.?budget.?maxCostUsd.hasValue() || !oldSelf.?budget.?maxCostUsd.hasValue()
                  fieldPath: .budget.maxCostUsd
                  message: cannot be removed; give it a new value
            status:
              type: object
              properties:
                observedGeneration:
                  type: integer
                  description: The generation of the spec that has been applied, or refused.
                goalId:
                  type: string
                  description: For `pawl show`, `pawl logs` and the API.
                title:
                  type: string
                  description: A few words for the objective.
                status:
                  type: string
                  enum:
                    - pending
                    - queued
                    - running
                    - paused
                    - blocked
                    - needs_review
                    - completed
                    - cancelled
                  description: "`pending` until there is a goal."
                origin:
                  type: string
                  enum:
                    - cli
                    - web
                    - api
                    - kubernetes
                    - mcp
                    - slack
                    - telegram
                    - discord
                    - email
                    - schedule
                    - review
                  description: Where the goal was asked for.
                phase:
                  type: string
                  enum:
                    - preparing
                    - working
                    - checking
                    - judging
                    - waiting
                stopReason:
                  type: string
                  enum:
                    - met
                    - max_rounds
                    - timeout
                    - call_budget
                    - token_budget
                    - cost_budget
                    - ceiling
                    - usage_unknown
                    - stalled
                    - needs_input
                    - impossible
                    - model_unreachable
                    - cancelled
                    - error
                detail:
                  type: string
                  description: Why the goal stopped or has not started, and what to do next.
                round:
                  type: integer
                  description: The round under way, or the last.
                costUsd:
                  type: number
                  description: What all its model calls have cost, to the cent.
                branch:
                  type: string
                  description: The goal's own branch.
                head:
                  type: string
                  pattern: ^[0-9a-f]{40}([0-9a-f]{24})?$
                  description: The last verified commit.
                pullRequest:
                  type: string
                  description: Its URL.
                finishedAt:
                  type: string
                  format: date-time
                  description: When the goal was completed or cancelled.
                lastEvent:
                  type: integer
                  description: The `seq` of the last of the goal's events that became a Kubernetes Event.
                conditions:
                  type: array
                  items:
                    type: object
                    properties:
                      type:
                        type: string
                        enum:
                          - Accepted
                          - Complete
                          - Stopped
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                      reason:
                        type: string
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                      lastTransitionTime:
                        type: string
                        format: date-time
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - observedGeneration
                      - lastTransitionTime
                  description: "`Accepted`, `Complete` and `Stopped`."
