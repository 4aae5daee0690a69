CREATE TABLE "blobs" (
	"goal_id" text NOT NULL,
	"name" text NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "blobs_goal_id_name_pk" PRIMARY KEY("goal_id","name")
);
--> statement-breakpoint
CREATE TABLE "events" (
	"goal_id" text NOT NULL,
	"seq" integer NOT NULL,
	"type" text NOT NULL,
	"body" json NOT NULL,
	CONSTRAINT "events_goal_id_seq_pk" PRIMARY KEY("goal_id","seq")
);
--> statement-breakpoint
CREATE TABLE "goals" (
	"id" text PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "goals_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workspace" text NOT NULL,
	"version" integer NOT NULL,
	"state" json NOT NULL,
	"lent" "bytea" NOT NULL,
	"idempotency_key" text,
	"request_hash" text,
	"status" text NOT NULL,
	"job" text,
	"due_at" bigint NOT NULL,
	"slot" integer,
	CONSTRAINT "goals_idempotencyKey_unique" UNIQUE("idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "workspaces" (
	"name" text PRIMARY KEY NOT NULL,
	"repository" text NOT NULL,
	"settings" json NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "blobs" ADD CONSTRAINT "blobs_goal_id_goals_id_fk" FOREIGN KEY ("goal_id") REFERENCES "public"."goals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_goal_id_goals_id_fk" FOREIGN KEY ("goal_id") REFERENCES "public"."goals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goals" ADD CONSTRAINT "goals_workspace_workspaces_name_fk" FOREIGN KEY ("workspace") REFERENCES "public"."workspaces"("name") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "goals_position_index" ON "goals" USING btree ("position");--> statement-breakpoint
CREATE INDEX "goals_workspace_position_index" ON "goals" USING btree ("workspace","position");--> statement-breakpoint
CREATE INDEX "goals_status_position_index" ON "goals" USING btree ("status","position");--> statement-breakpoint
CREATE INDEX "goals_job_index" ON "goals" USING btree ("job") WHERE "goals"."job" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "goals_slot_index" ON "goals" USING btree ("slot") WHERE "goals"."slot" is not null;--> statement-breakpoint
CREATE INDEX "workspaces_repository_index" ON "workspaces" USING btree ("repository");