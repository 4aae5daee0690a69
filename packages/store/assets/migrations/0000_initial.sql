CREATE TABLE "baselines" (
	"workspace" text NOT NULL,
	"key" text NOT NULL,
	"data" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "baselines_workspace_key_pk" PRIMARY KEY("workspace","key")
);
--> statement-breakpoint
CREATE TABLE "blobs" (
	"goal_id" text NOT NULL,
	"name" text NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "blobs_goal_id_name_pk" PRIMARY KEY("goal_id","name")
);
--> statement-breakpoint
CREATE TABLE "ceilings" (
	"scope" text NOT NULL,
	"name" text NOT NULL,
	"max_cost_usd" double precision,
	"max_tokens" double precision,
	CONSTRAINT "ceilings_scope_name_pk" PRIMARY KEY("scope","name")
);
--> statement-breakpoint
CREATE TABLE "events" (
	"goal_id" text NOT NULL,
	"seq" integer NOT NULL,
	"type" text NOT NULL,
	"body" json NOT NULL,
	"bytes" integer GENERATED ALWAYS AS (octet_length(body::text)) STORED NOT NULL,
	CONSTRAINT "events_goal_id_seq_pk" PRIMARY KEY("goal_id","seq")
);
--> statement-breakpoint
CREATE TABLE "followers" (
	"goal_id" text NOT NULL,
	"kind" text NOT NULL,
	"address" text NOT NULL,
	"cursor" integer DEFAULT 0 NOT NULL,
	"due_at" bigint DEFAULT 0 NOT NULL,
	"fence" integer DEFAULT 0 NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"memo" json,
	CONSTRAINT "followers_goal_id_kind_address_pk" PRIMARY KEY("goal_id","kind","address")
);
--> statement-breakpoint
CREATE TABLE "goal_texts" (
	"position" bigint PRIMARY KEY NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "goals" (
	"id" text PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "goals_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workspace" text NOT NULL,
	"version" integer NOT NULL,
	"state" json NOT NULL,
	"bytes" integer GENERATED ALWAYS AS (octet_length(state::text)) STORED NOT NULL,
	"lent" "bytea" NOT NULL,
	"idempotency_key" text,
	"request_hash" text,
	"pruned_version" integer DEFAULT 0 NOT NULL,
	"owner" text NOT NULL,
	"status" text NOT NULL,
	"job" text,
	"due_at" bigint NOT NULL,
	"slot" integer,
	"month" text NOT NULL,
	"calls" integer DEFAULT 0 NOT NULL,
	"tokens" double precision DEFAULT 0 NOT NULL,
	"cost_usd" double precision DEFAULT 0 NOT NULL,
	"call_is_open" boolean DEFAULT false NOT NULL,
	CONSTRAINT "goals_position_unique" UNIQUE("position"),
	CONSTRAINT "goals_idempotencyKey_unique" UNIQUE("idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "grants" (
	"id" text PRIMARY KEY NOT NULL,
	"hash" text NOT NULL,
	"kind" text NOT NULL,
	"user" text NOT NULL,
	"role" text NOT NULL,
	"workspaces" json,
	"parent" text,
	"root" text,
	"label" text,
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone,
	CONSTRAINT "grants_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "inbox" (
	"position" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "inbox_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"channel" text NOT NULL,
	"id" text NOT NULL,
	"thread" text NOT NULL,
	"message" json NOT NULL,
	"stage" text DEFAULT 'received' NOT NULL,
	"goal_id" text,
	"after_seq" integer,
	"reply" json,
	"due_at" bigint DEFAULT 0 NOT NULL,
	"fence" integer DEFAULT 0 NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "past_spending" (
	"workspace" text NOT NULL,
	"owner" text NOT NULL,
	"month" text NOT NULL,
	"calls" integer DEFAULT 0 NOT NULL,
	"tokens" double precision DEFAULT 0 NOT NULL,
	"cost_usd" double precision DEFAULT 0 NOT NULL,
	"call_is_open" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "schedules" (
	"id" text PRIMARY KEY NOT NULL,
	"workspace" text NOT NULL,
	"name" text NOT NULL,
	"cron" text NOT NULL,
	"time_zone" text NOT NULL,
	"request" "bytea" NOT NULL,
	"objective" text NOT NULL,
	"owner" text NOT NULL,
	"root" text,
	"declared" boolean DEFAULT false NOT NULL,
	"paused" boolean DEFAULT false NOT NULL,
	"next_at" timestamp (3) with time zone NOT NULL,
	"claimed_until" timestamp (3) with time zone DEFAULT '1970-01-01T00:00:00.000Z' NOT NULL,
	"last_at" timestamp with time zone,
	"last_goal" text,
	"problem" text
);
--> statement-breakpoint
CREATE TABLE "standing_followers" (
	"kind" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "workspaces" (
	"name" text PRIMARY KEY NOT NULL,
	"repository" text NOT NULL,
	"settings" json NOT NULL,
	"models" json,
	"secrets" "bytea",
	"credential" text,
	"registries" json NOT NULL,
	"declared" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "baselines" ADD CONSTRAINT "baselines_workspace_workspaces_name_fk" FOREIGN KEY ("workspace") REFERENCES "public"."workspaces"("name") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blobs" ADD CONSTRAINT "blobs_goal_id_goals_id_fk" FOREIGN KEY ("goal_id") REFERENCES "public"."goals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_goal_id_goals_id_fk" FOREIGN KEY ("goal_id") REFERENCES "public"."goals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "followers" ADD CONSTRAINT "followers_goal_id_goals_id_fk" FOREIGN KEY ("goal_id") REFERENCES "public"."goals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goal_texts" ADD CONSTRAINT "goal_texts_position_goals_position_fk" FOREIGN KEY ("position") REFERENCES "public"."goals"("position") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goals" ADD CONSTRAINT "goals_workspace_workspaces_name_fk" FOREIGN KEY ("workspace") REFERENCES "public"."workspaces"("name") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "grants" ADD CONSTRAINT "grants_parent_grants_id_fk" FOREIGN KEY ("parent") REFERENCES "public"."grants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inbox" ADD CONSTRAINT "inbox_goal_id_goals_id_fk" FOREIGN KEY ("goal_id") REFERENCES "public"."goals"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "schedules" ADD CONSTRAINT "schedules_workspace_workspaces_name_fk" FOREIGN KEY ("workspace") REFERENCES "public"."workspaces"("name") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "schedules" ADD CONSTRAINT "schedules_last_goal_goals_id_fk" FOREIGN KEY ("last_goal") REFERENCES "public"."goals"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "baselines_created_at_index" ON "baselines" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "followers_kind_address_index" ON "followers" USING btree ("kind","address");--> statement-breakpoint
CREATE INDEX "goals_id_index" ON "goals" USING btree ("id" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "goals_workspace_position_index" ON "goals" USING btree ("workspace","position");--> statement-breakpoint
CREATE INDEX "goals_status_position_index" ON "goals" USING btree ("status","position");--> statement-breakpoint
CREATE INDEX "goals_owner_position_index" ON "goals" USING btree ("owner","position");--> statement-breakpoint
CREATE INDEX "goals_month_workspace_owner_index" ON "goals" USING btree ("month","workspace","owner");--> statement-breakpoint
CREATE INDEX "goals_job_index" ON "goals" USING btree ("job") WHERE "goals"."job" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "goals_slot_index" ON "goals" USING btree ("slot") WHERE "goals"."slot" is not null;--> statement-breakpoint
CREATE INDEX "grants_parent_index" ON "grants" USING btree ("parent");--> statement-breakpoint
CREATE INDEX "grants_expires_at_index" ON "grants" USING btree ("expires_at");--> statement-breakpoint
CREATE UNIQUE INDEX "inbox_channel_id_index" ON "inbox" USING btree ("channel","id");--> statement-breakpoint
CREATE INDEX "inbox_channel_thread_index" ON "inbox" USING btree ("channel","thread");--> statement-breakpoint
CREATE INDEX "inbox_due_at_index" ON "inbox" USING btree ("due_at") WHERE stage <> 'done';--> statement-breakpoint
CREATE UNIQUE INDEX "inbox_one_at_a_time" ON "inbox" USING btree ("channel","thread") WHERE stage = 'acting';--> statement-breakpoint
CREATE INDEX "past_spending_month_workspace_owner_index" ON "past_spending" USING btree ("month","workspace","owner");--> statement-breakpoint
CREATE UNIQUE INDEX "schedules_workspace_name_index" ON "schedules" USING btree ("workspace","name");--> statement-breakpoint
CREATE INDEX "schedules_next_at_index" ON "schedules" USING btree ("next_at");--> statement-breakpoint
CREATE INDEX "workspaces_repository_index" ON "workspaces" USING btree ("repository");