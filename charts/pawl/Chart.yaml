apiVersion: v2
name: pawl
description: Gives one goal to a model and works unattended until real checks prove it met.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
