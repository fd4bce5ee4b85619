# The catalogue: it drives `zoo list`, `zoo check` and docs/models.md. CONTRIBUTING.md explains each key.

gemma_3_1b:
  source: google/gemma-3-1b-it
  licence: gemma
  gated: true
  task: text-generation
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.08, min_top1: 0.8, max_perplexity_ratio: 1.1}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: "with dimensions that are not checked against its config.json"}

gemma_4_e2b:
  source: google/gemma-4-E2B-it
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: full size with random weights only}

granite_4_0_350m:
  source: ibm-granite/granite-4.0-350m
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.08, min_top1: 0.8, max_perplexity_ratio: 1.1}
  evidence: {toy: true, cpu: true, emulator: false, device: null}

granite_4_0_h_350m:
  source: ibm-granite/granite-4.0-h-350m
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.08, min_top1: 0.8, max_perplexity_ratio: 1.1}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: full size with random weights only}

lfm2_1_2b:
  source: LiquidAI/LFM2-1.2B
  licence: lfm1.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: full size with random weights only}

llama_v2_7b:
  source: meta-llama/Llama-2-7b-chat-hf
  licence: llama2
  gated: true
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp, sa8295, sa8775]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: full size with random weights only}

llama_v3_1_8b:
  source: meta-llama/Llama-3.1-8B-Instruct
  licence: llama3.1
  gated: true
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

llama_v3_2_1b:
  source: meta-llama/Llama-3.2-1B-Instruct
  licence: llama3.2
  gated: true
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

llama_v3_2_3b:
  source: meta-llama/Llama-3.2-3B-Instruct
  licence: llama3.2
  gated: true
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

mistral_7b:
  source: mistralai/Mistral-7B-Instruct-v0.3
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

phi_3_5_mini:
  source: microsoft/Phi-3.5-mini-instruct
  licence: mit
  gated: false
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

phi_4_mini:
  source: microsoft/Phi-4-mini-instruct
  licence: mit
  gated: false
  task: text-generation
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: "with dimensions that are not checked against its config.json"}

qwen2_5_0_5b:
  source: Qwen/Qwen2.5-0.5B-Instruct
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.08, min_top1: 0.8, max_perplexity_ratio: 1.1}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

qwen2_5_7b:
  source: Qwen/Qwen2.5-7B-Instruct
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

qwen2_vl_2b:
  source: Qwen/Qwen2-VL-2B-Instruct
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

qwen3_0_6b:
  source: Qwen/Qwen3-0.6B
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.08, min_top1: 0.8, max_perplexity_ratio: 1.1}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

qwen3_5_0_8b:
  source: Qwen/Qwen3.5-0.8B
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.08, min_top1: 0.8, max_perplexity_ratio: 1.1}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: full size with random weights only}

qwen3_4b:
  source: Qwen/Qwen3-4B
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

smallthinker_3b:
  source: PowerInfer/SmallThinker-3B-Preview
  licence: see the model card
  gated: false
  task: text-generation
  chips: [sm8550, sm8650, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

smollm2_135m:
  source: HuggingFaceTB/SmolLM2-135M-Instruct
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8450, sm8550, sm8750, sm8850, sc8380xp, sa8295]
  thresholds: {max_kl: 0.012, min_top1: 0.9, max_perplexity_ratio: 1.03}
  other_thresholds:
    w4a16:
      best: {max_kl: 0.1, min_top1: 0.78, max_perplexity_ratio: 1.12}
      fast: {max_kl: 0.2, min_top1: 0.68, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: true, emulator: true, device: null, kl: 0.0035}

smollm2_360m:
  source: HuggingFaceTB/SmolLM2-360M-Instruct
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8450, sm8550, sm8750, sm8850, sc8380xp, sa8295]
  thresholds: {max_kl: 0.015, min_top1: 0.9, max_perplexity_ratio: 1.03}
  other_thresholds:
    w4a16:
      best: {max_kl: 0.1, min_top1: 0.78, max_perplexity_ratio: 1.12}
  evidence: {toy: true, cpu: true, emulator: false, device: null}

smollm2_1_7b:
  source: HuggingFaceTB/SmolLM2-1.7B-Instruct
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp, sa8775]
  thresholds: {max_kl: 0.12, min_top1: 0.78, max_perplexity_ratio: 1.12}
  other_thresholds:
    w4a16:
      fast: {max_kl: 0.2, min_top1: 0.7, max_perplexity_ratio: 1.25}
    w8a16:
      best: {max_kl: 0.02, min_top1: 0.9, max_perplexity_ratio: 1.03}
      fast: {max_kl: 0.02, min_top1: 0.9, max_perplexity_ratio: 1.03}
  evidence: {toy: true, cpu: true, emulator: false, device: null, kl: 0.074}

hifigan:
  source: microsoft/speecht5_hifigan
  licence: mit
  gated: false
  task: vocoder
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp]
  thresholds: {max_error: 0.0001, min_sqnr_db: 35}
  evidence: {toy: true, cpu: false, emulator: false, device: null, note: full size with random weights only}

smollm3_3b:
  source: HuggingFaceTB/SmolLM3-3B
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.2, min_top1: 0.6, max_perplexity_ratio: 1.25}
  evidence: {toy: true, cpu: false, emulator: false, device: null}

all_minilm_l6_v2:
  source: sentence-transformers/all-MiniLM-L6-v2
  licence: apache-2.0
  gated: false
  task: embedding
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp, sa8775]
  thresholds: {cosine: 0.998, worst_cosine: 0.995}
  evidence: {toy: true, cpu: true, emulator: true, device: null}

ms_marco_minilm_l6_v2:
  source: cross-encoder/ms-marco-MiniLM-L6-v2
  licence: apache-2.0
  gated: false
  task: reranking
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp, sa8775]
  thresholds: {ranking: 0.97, logit_error: 0.75}
  evidence: {toy: true, cpu: true, emulator: true, device: null}

resnet_50:
  source: microsoft/resnet-50
  licence: apache-2.0
  gated: false
  task: classification
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp, sa8775]
  thresholds: {top1: 0.9, kl: 0.03}
  evidence: {toy: true, cpu: true, emulator: true, device: null}

smolvlm_256m:
  source: HuggingFaceTB/SmolVLM-256M-Instruct
  licence: apache-2.0
  gated: false
  task: text-generation
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp]
  thresholds: {max_kl: 0.02, min_top1: 0.9, max_perplexity_ratio: 1.03}
  evidence: {toy: true, cpu: true, emulator: false, device: null, kl: 0.0031}

whisper_tiny:
  source: openai/whisper-tiny
  licence: apache-2.0
  gated: false
  task: transcription
  chips: [sm8650, sm8550, sm8750, sm8850, sc8380xp, sa8775]
  thresholds: {kl: 0.01, word_error_rate: 0.1}
  evidence: {toy: true, cpu: true, emulator: true, device: null}
