	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
	.protected	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi ; -- Begin function _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.globl	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.p2align	8
	.type	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,@function
_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi: ; @_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
; %bb.0:
	s_load_dwordx4 s[20:23], s[0:1], 0x18
	s_waitcnt lgkmcnt(0)
	s_abs_i32 s3, s23
	v_cvt_f32_u32_e32 v1, s3
	s_cmp_lt_i32 s20, 1
	v_rcp_iflag_f32_e32 v1, v1
	s_nop 0
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	s_nop 0
	v_readfirstlane_b32 s4, v1
	s_cbranch_scc1 .LBB0_53
; %bb.1:
	s_sub_i32 s8, 0, s3
	s_mul_i32 s8, s8, s4
	s_sub_i32 s5, s21, s2
	s_mul_hi_u32 s8, s4, s8
	s_abs_i32 s12, s5
	s_add_i32 s4, s4, s8
	s_mul_hi_u32 s4, s12, s4
	s_load_dword s13, s[0:1], 0x34
	s_load_dwordx4 s[8:11], s[0:1], 0x0
	s_load_dwordx2 s[18:19], s[0:1], 0x10
	s_mul_i32 s1, s4, s3
	s_ashr_i32 s6, s5, 31
	s_ashr_i32 s7, s23, 31
	s_sub_i32 s1, s12, s1
	s_waitcnt lgkmcnt(0)
	s_bfe_u32 s48, s13, 0xb0005
	s_xor_b32 s0, s6, s7
	s_add_i32 s6, s4, 1
	s_sub_i32 s7, s1, s3
	s_cmp_ge_u32 s1, s3
	s_cselect_b32 s4, s6, s4
	s_cselect_b32 s1, s7, s1
	s_add_i32 s6, s4, 1
	s_cmp_ge_u32 s1, s3
	s_cselect_b32 s1, s6, s4
	s_xor_b32 s1, s1, s0
	s_sub_i32 s0, s1, s0
	s_mul_i32 s1, s0, s23
	s_sub_i32 s1, s5, s1
	s_mul_i32 s4, s22, s2
	s_mul_hi_i32 s5, s22, s2
	s_cmp_lg_u32 s1, 0
	s_mulk_i32 s5, 0x90
	s_mul_hi_u32 s6, s4, 0x90
	s_addc_u32 s49, s0, 0
	s_ashr_i32 s3, s2, 31
	s_add_i32 s6, s6, s5
	s_mulk_i32 s4, 0x90
	s_add_u32 s24, s10, s4
	s_addc_u32 s25, s11, s6
	s_cmp_gt_i32 s49, 0
	s_cselect_b64 s[26:27], -1, 0
	s_lshl_b32 s53, s48, 3
	s_cmp_lg_u32 s48, 0
	v_and_b32_e32 v27, 31, v0
	v_lshrrev_b32_e32 v54, 5, v0
	v_bfe_u32 v57, v0, 2, 3
	v_and_b32_e32 v5, 3, v0
	v_lshlrev_b32_e32 v0, 4, v0
	s_cselect_b64 s[28:29], -1, 0
	s_ashr_i32 s54, s21, 31
	s_lshl_b64 s[2:3], s[2:3], 2
	v_and_b32_e32 v58, 16, v0
	v_mul_lo_u32 v0, s23, v27
	s_add_u32 s2, s8, s2
	v_mul_u32_u24_e32 v3, 0x680, v54
	v_lshlrev_b32_e32 v4, 2, v27
	v_ashrrev_i32_e32 v1, 31, v0
	s_addc_u32 s3, s9, s3
	v_mov_b32_e32 v31, 0
	v_lshl_add_u64 v[34:35], v[0:1], 2, s[2:3]
	v_or_b32_e32 v0, v3, v4
	v_lshlrev_b32_e32 v32, 6, v5
	v_mov_b32_e32 v33, v31
	v_add_u32_e32 v0, 0, v0
	v_add_u32_e32 v60, 0x480, v0
	v_add_u32_e32 v61, 0x500, v0
	v_lshl_add_u64 v[0:1], s[18:19], 0, v[32:33]
	s_mov_b64 s[2:3], 0x130
	v_lshl_add_u64 v[38:39], v[0:1], 0, s[2:3]
	v_lshl_or_b32 v0, v54, 7, v4
	v_add_u32_e32 v0, 0, v0
	v_add_u32_e32 v63, 0x480, v0
	v_mbcnt_lo_u32_b32 v0, -1, 0
	s_movk_i32 s0, 0x680
	v_mbcnt_hi_u32_b32 v0, -1, v0
	v_mad_u32_u24 v26, v54, s0, 0
	v_lshlrev_b32_e32 v56, 3, v54
	v_lshlrev_b32_e32 v28, 4, v27
	v_lshlrev_b32_e32 v2, 2, v5
	v_lshlrev_b32_e32 v30, 3, v5
	s_movk_i32 s30, 0xfed0
	v_lshlrev_b32_e32 v0, 2, v0
	s_mov_b32 s33, 0
	s_mul_hi_i32 s50, s22, s23
	s_mul_i32 s51, s22, s23
	v_add_u32_e32 v55, v26, v4
	v_cmp_gt_i32_e64 s[0:1], s22, v56
	s_movk_i32 s52, 0x90
	v_mov_b32_e32 v29, v31
	v_cmp_lt_u32_e64 s[16:17], 1, v5
	v_lshlrev_b32_e32 v59, 5, v5
	v_cmp_gt_i32_e64 s[4:5], s49, v27
	v_lshl_add_u64 v[36:37], s[18:19], 0, v[30:31]
	v_sub_u32_e32 v62, s22, v56
	s_lshl_b32 s23, s48, 7
	s_movk_i32 s55, 0x130
	s_mov_b32 s31, -1
	s_movk_i32 s56, 0x200
	s_movk_i32 s57, 0x400
	s_mov_b32 s58, 0xf0f0f0f
	s_mov_b64 s[34:35], 0x4c0
	v_add_u32_e32 v64, v26, v28
	v_lshlrev_b32_e32 v30, 1, v2
	v_xor_b32_e32 v65, 64, v0
	v_xor_b32_e32 v66, 32, v0
	v_xor_b32_e32 v67, 16, v0
	v_xor_b32_e32 v68, 8, v0
	v_xor_b32_e32 v69, 4, v0
	v_mov_b32_e32 v70, 0x90
	s_mov_b64 s[36:37], s[18:19]
	s_mov_b32 s59, s20
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[2:3]
	s_add_i32 s33, s33, 4
	s_add_i32 s59, s59, -4
	s_add_u32 s36, s36, 0x4c0
	s_addc_u32 s37, s37, 0
	v_lshl_add_u64 v[36:37], v[36:37], 0, s[34:35]
	s_cmp_ge_i32 s33, s20
	v_lshl_add_u64 v[38:39], v[38:39], 0, s[34:35]
	s_barrier
	s_cbranch_scc1 .LBB0_53
.LBB0_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_6 Depth 2
                                        ;     Child Loop BB0_13 Depth 2
                                        ;       Child Loop BB0_22 Depth 3
                                        ;         Child Loop BB0_41 Depth 4
                                        ;     Child Loop BB0_50 Depth 2
                                        ;       Child Loop BB0_52 Depth 3
	s_sub_i32 s60, s20, s33
	s_cmp_lt_i32 s60, 1
	s_cbranch_scc1 .LBB0_10
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	v_med3_i32 v0, s59, 1, 4
	s_mov_b32 s6, 1
	v_readfirstlane_b32 s2, v0
	s_add_i32 s3, s2, 1
	s_add_i32 s8, s2, -1
	s_and_b32 s7, s3, 14
	s_mov_b32 s9, s8
	s_mov_b32 s10, 0
	v_mov_b32_e32 v0, v60
	s_branch .LBB0_6
.LBB0_5:                                ;   in Loop: Header=BB0_6 Depth=2
	s_add_i32 s10, s10, 2
	s_add_i32 s6, s6, 2
	s_add_i32 s7, s7, -2
	s_cmp_lg_u32 s7, 0
	v_add_u32_e32 v0, 0x100, v0
	s_cbranch_scc0 .LBB0_10
.LBB0_6:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_cmp_le_u32 s6, s9
	s_cselect_b64 s[2:3], -1, 0
	s_cmp_gt_u32 s10, s8
	s_cbranch_scc1 .LBB0_8
; %bb.7:                                ;   in Loop: Header=BB0_6 Depth=2
	ds_write_b32 v0, v31
.LBB0_8:                                ;   in Loop: Header=BB0_6 Depth=2
	s_andn2_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .LBB0_5
; %bb.9:                                ;   in Loop: Header=BB0_6 Depth=2
	ds_write_b32 v0, v31 offset:128
	s_branch .LBB0_5
.LBB0_10:                               ;   in Loop: Header=BB0_3 Depth=1
	s_and_saveexec_b64 s[38:39], s[0:1]
	s_cbranch_execz .LBB0_47
; %bb.11:                               ;   in Loop: Header=BB0_3 Depth=1
	s_mul_i32 s3, s33, 0x130
	v_med3_i32 v0, s59, 2, 4
	s_mul_hi_u32 s2, s33, 0x130
	s_add_u32 s40, s18, s3
	v_mul_hi_u32 v1, v0, s55
	v_mul_lo_u32 v0, v0, s55
	s_addc_u32 s41, s19, s2
	v_lshl_add_u64 v[40:41], v[0:1], 0, s[30:31]
	s_cmp_gt_i32 s60, 1
	s_mov_b64 s[42:43], 0
	s_cselect_b64 s[44:45], -1, 0
	v_mov_b32_e32 v41, v62
	v_mov_b32_e32 v71, v56
	s_branch .LBB0_13
.LBB0_12:                               ;   in Loop: Header=BB0_13 Depth=2
	v_add_u32_e32 v71, s53, v71
	v_cmp_le_i32_e32 vcc, s22, v71
	s_or_b64 s[42:43], vcc, s[42:43]
	v_subrev_u32_e32 v41, s53, v41
	s_andn2_b64 exec, exec, s[42:43]
	s_cbranch_execz .LBB0_47
.LBB0_13:                               ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB0_22 Depth 3
                                        ;         Child Loop BB0_41 Depth 4
	v_sub_u32_e32 v0, s22, v71
	v_min_i32_e32 v16, 8, v0
	v_mov_b64_e32 v[0:1], s[24:25]
	v_mad_u64_u32 v[42:43], s[2:3], v71, s52, v[0:1]
	v_mul_lo_u32 v0, v16, s52
	v_sub_u32_e32 v17, v0, v28
	v_cmp_lt_i32_e64 s[6:7], s56, v17
	v_cmp_lt_i32_e64 s[8:9], s57, v17
	s_and_b64 vcc, exec, s[26:27]
	v_cmp_lt_i32_e64 s[2:3], 0, v17
	s_cbranch_vccz .LBB0_19
; %bb.14:                               ;   in Loop: Header=BB0_13 Depth=2
	v_lshl_add_u64 v[0:1], v[42:43], 0, v[28:29]
	s_and_saveexec_b64 s[10:11], s[2:3]
	s_cbranch_execz .LBB0_45
; %bb.15:                               ;   in Loop: Header=BB0_13 Depth=2
	global_load_dwordx4 v[2:5], v[0:1], off
	s_waitcnt vmcnt(0)
	ds_write_b128 v64, v[2:5]
	s_or_b64 exec, exec, s[10:11]
	s_and_saveexec_b64 s[2:3], s[6:7]
	s_cbranch_execnz .LBB0_46
.LBB0_16:                               ;   in Loop: Header=BB0_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[8:9]
	s_cbranch_execz .LBB0_18
.LBB0_17:                               ;   in Loop: Header=BB0_13 Depth=2
	global_load_dwordx4 v[0:3], v[0:1], off offset:1024
	s_waitcnt vmcnt(0)
	ds_write_b128 v64, v[0:3] offset:1024
.LBB0_18:                               ;   in Loop: Header=BB0_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
.LBB0_19:                               ;   in Loop: Header=BB0_13 Depth=2
	s_and_b64 vcc, exec, s[26:27]
	s_cbranch_vccz .LBB0_12
; %bb.20:                               ;   in Loop: Header=BB0_13 Depth=2
	v_add_u32_e32 v0, -1, v16
	v_min_i32_e32 v22, v57, v0
	v_add_u32_e32 v0, v22, v71
	v_mul_lo_u32 v2, v0, s20
	v_mov_b64_e32 v[0:1], s[40:41]
	v_mad_i64_i32 v[18:19], s[2:3], v2, s55, v[0:1]
	v_lshl_add_u64 v[12:13], v[18:19], 0, v[32:33]
	v_lshl_add_u64 v[4:5], v[18:19], 0, v[30:31]
	global_load_dwordx4 v[0:3], v[12:13], off offset:48
	global_load_dwordx2 v[20:21], v[4:5], off offset:256
	s_nop 0
	global_load_dwordx4 v[4:7], v[12:13], off offset:16
	global_load_dwordx4 v[8:11], v[12:13], off offset:32
	s_nop 0
	global_load_dwordx4 v[12:15], v[12:13], off
	s_nop 0
	global_load_dword v72, v[18:19], off offset:288
	v_min_i32_e32 v23, 8, v41
	v_cmp_lt_i32_e64 s[12:13], v57, v16
	v_add_u32_e32 v16, -1, v23
	v_min_i32_e32 v16, v57, v16
	v_add_u32_e32 v16, v16, v71
	v_mov_b64_e32 v[18:19], s[36:37]
	v_mad_u64_u32 v[44:45], s[2:3], v22, s52, v[26:27]
	v_mul_lo_u32 v16, s20, v16
	s_mov_b32 s61, 0
	v_cmp_lt_i32_e64 s[10:11], 0, v17
	v_mad_i64_i32 v[46:47], s[2:3], v16, s55, v[36:37]
	v_mad_i64_i32 v[48:49], s[2:3], v16, s55, v[18:19]
	v_mad_i64_i32 v[50:51], s[2:3], v16, s55, v[38:39]
	v_add_u32_e32 v74, v44, v59
	s_waitcnt vmcnt(4)
	v_add_u32_sdwa v45, sext(v20), sext(v20) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_add_u32_sdwa v73, sext(v21), sext(v21) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	s_branch .LBB0_22
.LBB0_21:                               ;   in Loop: Header=BB0_22 Depth=3
	s_cmp_lg_u32 s61, s49
	s_cbranch_scc0 .LBB0_12
.LBB0_22:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_13 Depth=2
                                        ; =>    This Loop Header: Depth=3
                                        ;         Child Loop BB0_41 Depth 4
	; wave barrier
	ds_read_b128 v[16:19], v44
	s_mov_b32 s14, s61
                                        ; implicit-def: $vgpr76
	s_and_saveexec_b64 s[2:3], s[16:17]
	s_xor_b64 s[2:3], exec, s[2:3]
	s_cbranch_execz .LBB0_24
; %bb.23:                               ;   in Loop: Header=BB0_22 Depth=3
	s_waitcnt lgkmcnt(0)
	v_lshrrev_b32_e32 v20, 2, v17
	v_and_b32_e32 v20, 0x30303030, v20
	v_and_or_b32 v76, v19, s58, v20
	s_andn2_saveexec_b64 s[2:3], s[2:3]
	s_cbranch_execz .LBB0_26
	s_branch .LBB0_25
.LBB0_24:                               ;   in Loop: Header=BB0_22 Depth=3
	s_andn2_saveexec_b64 s[2:3], s[2:3]
	s_cbranch_execz .LBB0_26
.LBB0_25:                               ;   in Loop: Header=BB0_22 Depth=3
	s_waitcnt lgkmcnt(0)
	v_and_b32_e32 v76, 0x3f3f3f3f, v17
.LBB0_26:                               ;   in Loop: Header=BB0_22 Depth=3
	s_or_b64 exec, exec, s[2:3]
                                        ; implicit-def: $vgpr77
	s_and_saveexec_b64 s[2:3], s[16:17]
	s_xor_b64 s[2:3], exec, s[2:3]
	s_cbranch_execz .LBB0_28
; %bb.27:                               ;   in Loop: Header=BB0_22 Depth=3
	s_waitcnt lgkmcnt(0)
	v_lshrrev_b32_e32 v17, 4, v19
	v_lshrrev_b32_e32 v19, 2, v18
	v_and_b32_e32 v17, 0xf0f0f0f, v17
	v_and_b32_e32 v19, 0x30303030, v19
	v_or_b32_e32 v77, v17, v19
	s_andn2_saveexec_b64 s[2:3], s[2:3]
	s_cbranch_execnz .LBB0_29
	s_branch .LBB0_30
.LBB0_28:                               ;   in Loop: Header=BB0_22 Depth=3
	s_andn2_saveexec_b64 s[2:3], s[2:3]
	s_cbranch_execz .LBB0_30
.LBB0_29:                               ;   in Loop: Header=BB0_22 Depth=3
	s_waitcnt lgkmcnt(0)
	v_and_b32_e32 v77, 0x3f3f3f3f, v18
.LBB0_30:                               ;   in Loop: Header=BB0_22 Depth=3
	s_or_b64 exec, exec, s[2:3]
	ds_read_b128 v[22:25], v74 offset:16
	s_waitcnt lgkmcnt(1)
	ds_read_b128 v[18:21], v74 offset:32
	v_mad_u64_u32 v[42:43], s[2:3], s51, v70, v[42:43]
	s_mul_i32 s2, s50, 0x90
	s_add_i32 s61, s14, 1
	v_add_u32_e32 v43, s2, v43
	s_cmp_ge_i32 s61, s49
	; wave barrier
	s_cbranch_scc1 .LBB0_36
; %bb.31:                               ;   in Loop: Header=BB0_22 Depth=3
	v_lshl_add_u64 v[52:53], v[42:43], 0, v[28:29]
	s_and_saveexec_b64 s[2:3], s[10:11]
	s_cbranch_execz .LBB0_43
; %bb.32:                               ;   in Loop: Header=BB0_22 Depth=3
	global_load_dwordx4 v[78:81], v[52:53], off
	s_waitcnt vmcnt(0)
	ds_write_b128 v64, v[78:81]
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[6:7]
	s_cbranch_execnz .LBB0_44
.LBB0_33:                               ;   in Loop: Header=BB0_22 Depth=3
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[8:9]
	s_cbranch_execz .LBB0_35
.LBB0_34:                               ;   in Loop: Header=BB0_22 Depth=3
	global_load_dwordx4 v[78:81], v[52:53], off offset:1024
	s_waitcnt vmcnt(0)
	ds_write_b128 v64, v[78:81] offset:1024
.LBB0_35:                               ;   in Loop: Header=BB0_22 Depth=3
	s_or_b64 exec, exec, s[2:3]
.LBB0_36:                               ;   in Loop: Header=BB0_22 Depth=3
	s_waitcnt lgkmcnt(1)
	v_and_b32_e32 v17, 0xf0f0f0f, v22
	v_mov_b32_e32 v85, 0
	v_and_b32_e32 v52, 0xf0f0f0f, v23
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v85, v17, v12
	v_and_b32_e32 v53, 0xf0f0f0f, v24
	v_dot4c_i32_i8_e32 v85, v52, v13
	v_and_b32_e32 v75, 0xf0f0f0f, v25
	v_dot4c_i32_i8_e32 v85, v53, v14
	s_waitcnt lgkmcnt(0)
	v_and_b32_e32 v78, 0xf0f0f0f, v18
	v_dot4c_i32_i8_e32 v85, v75, v15
	v_and_b32_e32 v79, 0xf0f0f0f, v19
	v_dot4c_i32_i8_e32 v85, v78, v4
	v_and_b32_e32 v80, 0xf0f0f0f, v20
	v_dot4c_i32_i8_e32 v85, v79, v5
	v_and_b32_e32 v81, 0xf0f0f0f, v21
	v_dot4c_i32_i8_e32 v85, v80, v6
	v_lshrrev_b32_e32 v82, v58, v76
	v_bfe_u32 v76, v76, v58, 8
	v_lshrrev_b32_e32 v22, 4, v22
	v_dot4c_i32_i8_e32 v85, v81, v7
	v_and_b32_e32 v22, 0xf0f0f0f, v22
	v_lshrrev_b32_e32 v23, 4, v23
	v_and_b32_e32 v23, 0xf0f0f0f, v23
	v_mul_lo_u32 v86, v85, v76
	v_mov_b32_e32 v85, 0
	v_lshrrev_b32_e32 v24, 4, v24
	v_dot4c_i32_i8_e32 v85, v22, v8
	v_and_b32_e32 v24, 0xf0f0f0f, v24
	v_lshrrev_b32_e32 v25, 4, v25
	v_dot4c_i32_i8_e32 v85, v23, v9
	v_and_b32_e32 v25, 0xf0f0f0f, v25
	v_lshrrev_b32_e32 v18, 4, v18
	v_dot4c_i32_i8_e32 v85, v24, v10
	v_and_b32_e32 v18, 0xf0f0f0f, v18
	v_lshrrev_b32_e32 v19, 4, v19
	v_dot4c_i32_i8_e32 v85, v25, v11
	v_and_b32_e32 v19, 0xf0f0f0f, v19
	v_lshrrev_b32_e32 v20, 4, v20
	v_dot4c_i32_i8_e32 v85, v18, v0
	v_and_b32_e32 v20, 0xf0f0f0f, v20
	v_lshrrev_b32_e32 v21, 4, v21
	v_dot4c_i32_i8_e32 v85, v19, v1
	v_and_b32_e32 v21, 0xf0f0f0f, v21
	v_dot4c_i32_i8_e32 v85, v20, v2
	v_lshrrev_b32_e32 v83, v58, v77
	v_bfe_u32 v77, v77, v58, 8
	v_bfe_u32 v82, v82, 8, 8
	v_dot4c_i32_i8_e32 v85, v21, v3
	v_bfe_u32 v83, v83, 8, 8
	v_cvt_f32_f16_sdwa v84, v16 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_cmp_eq_u32_e64 s[14:15], s14, v27
	v_mad_u64_u32 v[86:87], s[2:3], v85, v82, v[86:87]
	v_mul_i32_i24_e32 v85, v77, v45
	v_mad_i32_i24 v85, v83, v73, v85
	v_cvt_f32_i32_e32 v85, v85
	v_cvt_f32_i32_e32 v86, v86
	v_mul_f32_e32 v85, v84, v85
	v_fma_mix_f32 v85, v16, v86, -v85 op_sel_hi:[1,0,0]
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v85, v72, v85
	v_cndmask_b32_e64 v85, 0, v85, s[12:13]
	ds_bpermute_b32 v86, v65, v85
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v85, v85, v86
	ds_bpermute_b32 v86, v66, v85
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v85, v85, v86
	ds_bpermute_b32 v86, v67, v85
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v85, v85, v86
	ds_bpermute_b32 v86, v68, v85
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v85, v85, v86
	ds_bpermute_b32 v86, v69, v85
	s_and_saveexec_b64 s[2:3], s[14:15]
	s_cbranch_execz .LBB0_38
; %bb.37:                               ;   in Loop: Header=BB0_22 Depth=3
	ds_read_b32 v87, v55 offset:1152
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v85, v85, v86
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v85, v85, v87
	ds_write_b32 v55, v85 offset:1152
.LBB0_38:                               ;   in Loop: Header=BB0_22 Depth=3
	s_or_b64 exec, exec, s[2:3]
	s_andn2_b64 vcc, exec, s[44:45]
	s_cbranch_vccnz .LBB0_21
; %bb.39:                               ;   in Loop: Header=BB0_22 Depth=3
	v_cvt_f32_f16_e32 v16, v16
	s_mov_b64 s[2:3], 0
	v_mov_b32_e32 v85, v61
	s_branch .LBB0_41
.LBB0_40:                               ;   in Loop: Header=BB0_41 Depth=4
	s_or_b64 exec, exec, s[46:47]
	s_add_u32 s2, s2, 0x130
	v_cmp_eq_u32_e32 vcc, s2, v40
	s_addc_u32 s3, s3, 0
	v_add_u32_e32 v85, 0x80, v85
	s_cbranch_vccnz .LBB0_21
.LBB0_41:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_13 Depth=2
                                        ;       Parent Loop BB0_22 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[86:87], v[46:47], 0, s[2:3]
	v_lshl_add_u64 v[98:99], v[50:51], 0, s[2:3]
	global_load_dwordx2 v[102:103], v[86:87], off offset:560
	s_nop 0
	global_load_dwordx4 v[86:89], v[98:99], off
	global_load_dwordx4 v[90:93], v[98:99], off offset:32
	global_load_dwordx4 v[94:97], v[98:99], off offset:16
	s_nop 0
	global_load_dwordx4 v[98:101], v[98:99], off offset:48
	v_lshl_add_u64 v[104:105], v[48:49], 0, s[2:3]
	global_load_dword v104, v[104:105], off offset:592
	v_mov_b32_e32 v105, 0
	v_mov_b32_e32 v106, 0
	s_waitcnt vmcnt(4)
	v_dot4c_i32_i8_e32 v105, v17, v86
	s_waitcnt vmcnt(3)
	v_dot4c_i32_i8_e32 v106, v22, v90
	v_dot4c_i32_i8_e32 v105, v52, v87
	v_dot4c_i32_i8_e32 v106, v23, v91
	v_dot4c_i32_i8_e32 v105, v53, v88
	v_dot4c_i32_i8_e32 v106, v24, v92
	v_dot4c_i32_i8_e32 v105, v75, v89
	v_dot4c_i32_i8_e32 v106, v25, v93
	s_waitcnt vmcnt(2)
	v_dot4c_i32_i8_e32 v105, v78, v94
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v106, v18, v98
	v_dot4c_i32_i8_e32 v105, v79, v95
	v_add_u32_sdwa v102, sext(v102), sext(v102) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_dot4c_i32_i8_e32 v106, v19, v99
	v_dot4c_i32_i8_e32 v105, v80, v96
	v_add_u32_sdwa v103, sext(v103), sext(v103) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
	v_mul_i32_i24_e32 v86, v102, v77
	v_dot4c_i32_i8_e32 v106, v20, v100
	v_dot4c_i32_i8_e32 v105, v81, v97
	v_mad_i32_i24 v88, v103, v83, v86
	v_dot4c_i32_i8_e32 v106, v21, v101
	s_nop 0
	v_mul_lo_u32 v86, v105, v76
	s_nop 0
	v_mad_u64_u32 v[86:87], s[46:47], v106, v82, v[86:87]
	v_cvt_f32_i32_e32 v87, v88
	v_cvt_f32_i32_e32 v86, v86
	v_mul_f32_e32 v87, v84, v87
	v_fma_f32 v86, v16, v86, -v87
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v86, v104, v86
	v_cndmask_b32_e64 v86, 0, v86, s[12:13]
	ds_bpermute_b32 v87, v65, v86
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v86, v86, v87
	ds_bpermute_b32 v87, v66, v86
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v86, v86, v87
	ds_bpermute_b32 v87, v67, v86
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v86, v86, v87
	ds_bpermute_b32 v87, v68, v86
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v86, v86, v87
	ds_bpermute_b32 v87, v69, v86
	s_and_saveexec_b64 s[46:47], s[14:15]
	s_cbranch_execz .LBB0_40
; %bb.42:                               ;   in Loop: Header=BB0_41 Depth=4
	ds_read_b32 v88, v85
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v86, v86, v87
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v86, v86, v88
	ds_write_b32 v85, v86
	s_branch .LBB0_40
.LBB0_43:                               ;   in Loop: Header=BB0_22 Depth=3
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[6:7]
	s_cbranch_execz .LBB0_33
.LBB0_44:                               ;   in Loop: Header=BB0_22 Depth=3
	global_load_dwordx4 v[78:81], v[52:53], off offset:512
	s_waitcnt vmcnt(0)
	ds_write_b128 v64, v[78:81] offset:512
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[8:9]
	s_cbranch_execnz .LBB0_34
	s_branch .LBB0_35
.LBB0_45:                               ;   in Loop: Header=BB0_13 Depth=2
	s_or_b64 exec, exec, s[10:11]
	s_and_saveexec_b64 s[2:3], s[6:7]
	s_cbranch_execz .LBB0_16
.LBB0_46:                               ;   in Loop: Header=BB0_13 Depth=2
	global_load_dwordx4 v[2:5], v[0:1], off offset:512
	s_waitcnt vmcnt(0)
	ds_write_b128 v64, v[2:5] offset:512
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[8:9]
	s_cbranch_execnz .LBB0_17
	s_branch .LBB0_18
.LBB0_47:                               ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[38:39]
	s_min_i32 s8, s60, 4
	v_cmp_gt_i32_e32 vcc, s8, v54
	s_and_b64 s[6:7], vcc, s[4:5]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_and_saveexec_b64 s[2:3], s[6:7]
	s_cbranch_execz .LBB0_2
; %bb.48:                               ;   in Loop: Header=BB0_3 Depth=1
	s_mov_b64 s[6:7], 0
	v_mov_b32_e32 v0, v63
	v_mov_b32_e32 v1, v54
	s_branch .LBB0_50
.LBB0_49:                               ;   in Loop: Header=BB0_50 Depth=2
	v_add_u32_e32 v3, s33, v1
	v_mad_u64_u32 v[4:5], s[10:11], v3, s21, 0
	v_mov_b32_e32 v6, v5
	v_mad_u64_u32 v[6:7], s[10:11], v3, s54, v[6:7]
	v_add_u32_e32 v1, s48, v1
	v_mov_b32_e32 v5, v6
	v_cmp_le_i32_e32 vcc, s8, v1
	v_lshl_add_u64 v[4:5], v[4:5], 2, v[34:35]
	s_or_b64 s[6:7], vcc, s[6:7]
	v_add_u32_e32 v0, s23, v0
	global_store_dword v[4:5], v2, off
	s_andn2_b64 exec, exec, s[6:7]
	s_cbranch_execz .LBB0_2
.LBB0_50:                               ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB0_52 Depth 3
	s_andn2_b64 vcc, exec, s[28:29]
	v_mov_b32_e32 v2, 0
	s_cbranch_vccnz .LBB0_49
; %bb.51:                               ;   in Loop: Header=BB0_50 Depth=2
	v_mov_b32_e32 v2, 0
	s_mov_b32 s9, s48
	v_mov_b32_e32 v3, v0
.LBB0_52:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_50 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	ds_read_b32 v4, v3
	s_add_i32 s9, s9, -1
	v_add_u32_e32 v3, 0x680, v3
	s_cmp_eq_u32 s9, 0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v2, v4
	s_cbranch_scc0 .LBB0_52
	s_branch .LBB0_49
.LBB0_53:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 107
		.amdhsa_next_free_sgpr 62
		.amdhsa_accum_offset 108
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
.Lfunc_end0:
	.size	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi, .Lfunc_end0-_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
                                        ; -- End function
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_vgpr, 107
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_agpr, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.numbered_sgpr, 62
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_named_barrier, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.private_seg_size, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_vcc, 1
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_flat_scratch, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_dyn_sized_stack, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_recursion, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2776
; TotalNumSgprs: 68
; NumVgprs: 107
; NumAgprs: 0
; TotalNumVgprs: 107
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 8
; VGPRBlocks: 13
; NumSGPRsForWavesPerEU: 68
; NumVGPRsForWavesPerEU: 107
; AccumOffset: 108
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 26
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
	.protected	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi ; -- Begin function _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.globl	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.p2align	8
	.type	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,@function
_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi: ; @_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
; %bb.0:
	s_load_dwordx4 s[16:19], s[0:1], 0x18
	s_waitcnt lgkmcnt(0)
	s_abs_i32 s6, s19
	v_cvt_f32_u32_e32 v1, s6
	s_cmp_lt_i32 s16, 1
	v_rcp_iflag_f32_e32 v1, v1
	s_nop 0
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	s_nop 0
	v_readfirstlane_b32 s3, v1
	s_cbranch_scc1 .LBB1_67
; %bb.1:
	s_sub_i32 s8, 0, s6
	s_mul_i32 s8, s8, s3
	s_sub_i32 s4, s17, s2
	s_mul_hi_u32 s8, s3, s8
	s_abs_i32 s12, s4
	s_add_i32 s14, s3, s8
	s_mul_hi_u32 s3, s12, s14
	s_load_dword s13, s[0:1], 0x34
	s_load_dwordx4 s[8:11], s[0:1], 0x0
	s_load_dwordx2 s[20:21], s[0:1], 0x10
	s_mul_i32 s1, s3, s6
	s_ashr_i32 s5, s4, 31
	s_ashr_i32 s7, s19, 31
	s_sub_i32 s1, s12, s1
	s_waitcnt lgkmcnt(0)
	s_bfe_u32 s33, s13, 0xb0005
	s_xor_b32 s0, s5, s7
	s_add_i32 s5, s3, 1
	s_sub_i32 s7, s1, s6
	s_cmp_ge_u32 s1, s6
	s_cselect_b32 s3, s5, s3
	s_cselect_b32 s1, s7, s1
	s_add_i32 s5, s3, 1
	s_cmp_ge_u32 s1, s6
	s_cselect_b32 s1, s5, s3
	s_xor_b32 s1, s1, s0
	s_sub_i32 s7, s1, s0
	s_mul_i32 s0, s7, s19
	s_sub_i32 s0, s4, s0
	s_cmp_lg_u32 s0, 0
	s_cselect_b64 s[4:5], -1, 0
	s_addc_u32 s50, s7, 0
	s_ashr_i32 s30, s18, 31
	s_mul_i32 s31, s2, 0xd2
	s_mul_i32 s12, s31, s30
	s_mul_hi_u32 s13, s31, s18
	s_mul_hi_i32 s34, s2, 0xd2
	s_add_i32 s12, s13, s12
	s_mul_i32 s13, s34, s18
	s_ashr_i32 s3, s2, 31
	s_add_i32 s12, s12, s13
	s_mul_i32 s13, s31, s18
	s_add_u32 s26, s10, s13
	s_addc_u32 s27, s11, s12
	s_add_i32 s35, s17, -1
	s_cmp_lg_u64 s[4:5], 0
	s_addc_u32 s7, s7, -1
	s_cmp_gt_i32 s50, 0
	s_cselect_b64 s[22:23], -1, 0
	s_lshl_b32 s54, s33, 3
	s_cmp_lg_u32 s33, 0
	v_and_b32_e32 v64, 31, v0
	v_and_b32_e32 v70, 1, v0
	s_cselect_b64 s[24:25], -1, 0
	s_ashr_i32 s55, s17, 31
	s_lshl_b64 s[28:29], s[2:3], 2
	v_lshrrev_b32_e32 v65, 5, v0
	v_bfe_u32 v69, v0, 2, 3
	v_bfe_u32 v1, v0, 1, 1
	v_lshlrev_b32_e32 v71, 4, v70
	v_mul_lo_u32 v0, s19, v64
	s_add_u32 s8, s8, s28
	v_lshl_or_b32 v18, v1, 7, v71
	v_lshlrev_b32_e32 v72, 6, v1
	v_lshlrev_b32_e32 v73, 5, v1
	v_lshlrev_b32_e32 v74, 3, v1
	v_ashrrev_i32_e32 v1, 31, v0
	s_addc_u32 s9, s9, s29
	v_lshl_add_u64 v[20:21], v[0:1], 2, s[8:9]
	s_abs_i32 s8, s35
	s_mul_hi_u32 s9, s8, s14
	s_mul_i32 s9, s9, s6
	s_sub_i32 s8, s8, s9
	s_ashr_i32 s3, s35, 31
	s_sub_i32 s9, s8, s6
	s_cmp_ge_u32 s8, s6
	s_cselect_b32 s8, s9, s8
	s_sub_i32 s9, s8, s6
	s_cmp_ge_u32 s8, s6
	s_cselect_b32 s6, s9, s8
	s_xor_b32 s6, s6, s3
	s_sub_i32 s3, s6, s3
	s_movk_i32 s6, 0x690
	v_mov_b64_e32 v[22:23], s[26:27]
	s_cmp_eq_u32 s3, s2
	v_mad_u64_u32 v[24:25], s[2:3], v65, s6, v[22:23]
	s_mul_i32 s3, s19, 0xd2
	s_cselect_b32 s56, s7, -1
	s_mul_hi_i32 s2, s19, 0xd2
	s_add_u32 s3, s31, s3
	s_addc_u32 s2, s34, s2
	s_mul_hi_u32 s7, s3, s18
	s_mul_i32 s8, s3, s30
	s_add_i32 s7, s7, s8
	s_mul_i32 s2, s2, s18
	s_add_i32 s7, s7, s2
	s_mul_i32 s3, s3, s18
	s_add_u32 s2, s10, s3
	s_addc_u32 s3, s11, s7
	v_lshlrev_b32_e32 v3, 2, v64
	v_mov_b64_e32 v[0:1], s[2:3]
	v_mad_u64_u32 v[26:27], s[2:3], v65, s6, v[0:1]
	v_lshl_or_b32 v0, v65, 7, v3
	v_add_u32_e32 v0, 0, v0
	s_mul_hi_i32 s51, s18, s19
	s_mul_i32 s52, s18, s19
	s_movk_i32 s0, 0x8a0
	v_mul_u32_u24_e32 v2, 0x8a0, v65
	v_mov_b32_e32 v17, 0
	v_add_u32_e32 v78, 0x6a0, v0
	v_mbcnt_lo_u32_b32 v0, -1, 0
	s_mov_b32 s15, 0
	v_mad_u32_u24 v66, v65, s0, 0
	v_lshlrev_b32_e32 v68, 3, v65
	v_mov_b32_e32 v19, v17
	v_add3_u32 v2, v2, v3, 0
	s_mul_i32 s2, s51, 0xd2
	s_mul_hi_u32 s3, s52, 0xd2
	s_movk_i32 s28, 0xfed0
	v_mbcnt_hi_u32_b32 v0, -1, v0
	v_add_u32_e32 v67, v66, v3
	v_cmp_gt_i32_e64 s[0:1], s18, v68
	s_movk_i32 s53, 0xd2
	v_lshlrev_b32_e32 v16, 4, v64
	v_cmp_eq_u32_e64 s[12:13], 0, v64
	v_cmp_gt_i32_e64 s[4:5], s50, v64
	v_add_u32_e32 v75, 0x6a0, v2
	v_sub_u32_e32 v76, s18, v68
	s_mul_i32 s14, s33, 0x690
	s_add_i32 s27, s3, s2
	s_mul_i32 s26, s52, 0xd2
	v_add_u32_e32 v77, 0x720, v2
	v_lshl_add_u64 v[28:29], s[20:21], 0, v[18:19]
	s_lshl_b32 s19, s33, 7
	s_movk_i32 s57, 0x130
	s_mov_b32 s29, -1
	s_movk_i32 s58, 0x200
	s_movk_i32 s59, 0x400
	s_movk_i32 s60, 0x600
	s_mov_b32 s61, 0xc0c0c0c0
	s_mov_b64 s[30:31], 0x4c0
	v_lshlrev_b32_e32 v79, 2, v0
	v_mov_b32_e32 v80, 0xd2
	s_mov_b64 s[34:35], s[20:21]
	s_mov_b32 s62, s16
	s_mov_b32 s63, s15
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[2:3]
	s_add_i32 s63, s63, 4
	s_add_i32 s62, s62, -4
	s_add_u32 s34, s34, 0x4c0
	s_addc_u32 s35, s35, 0
	s_cmp_ge_i32 s63, s16
	v_lshl_add_u64 v[28:29], v[28:29], 0, s[30:31]
	s_barrier
	s_cbranch_scc1 .LBB1_67
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_6 Depth 2
                                        ;     Child Loop BB1_13 Depth 2
                                        ;       Child Loop BB1_24 Depth 3
                                        ;       Child Loop BB1_28 Depth 3
                                        ;       Child Loop BB1_33 Depth 3
                                        ;         Child Loop BB1_45 Depth 4
                                        ;         Child Loop BB1_49 Depth 4
                                        ;         Child Loop BB1_56 Depth 4
                                        ;     Child Loop BB1_64 Depth 2
                                        ;       Child Loop BB1_66 Depth 3
	s_sub_i32 s64, s16, s63
	s_cmp_lt_i32 s64, 1
	s_cbranch_scc1 .LBB1_10
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	v_med3_i32 v0, s62, 1, 4
	s_mov_b32 s6, 1
	v_readfirstlane_b32 s2, v0
	s_add_i32 s3, s2, 1
	s_add_i32 s8, s2, -1
	s_and_b32 s7, s3, 14
	s_mov_b32 s9, s8
	s_mov_b32 s10, 0
	v_mov_b32_e32 v0, v75
	s_branch .LBB1_6
.LBB1_5:                                ;   in Loop: Header=BB1_6 Depth=2
	s_add_i32 s10, s10, 2
	s_add_i32 s6, s6, 2
	s_add_i32 s7, s7, -2
	s_cmp_lg_u32 s7, 0
	v_add_u32_e32 v0, 0x100, v0
	s_cbranch_scc0 .LBB1_10
.LBB1_6:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_cmp_le_u32 s6, s9
	s_cselect_b64 s[2:3], -1, 0
	s_cmp_gt_u32 s10, s8
	s_cbranch_scc1 .LBB1_8
; %bb.7:                                ;   in Loop: Header=BB1_6 Depth=2
	ds_write_b32 v0, v17
.LBB1_8:                                ;   in Loop: Header=BB1_6 Depth=2
	s_andn2_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .LBB1_5
; %bb.9:                                ;   in Loop: Header=BB1_6 Depth=2
	ds_write_b32 v0, v17 offset:128
	s_branch .LBB1_5
.LBB1_10:                               ;   in Loop: Header=BB1_3 Depth=1
	s_and_saveexec_b64 s[36:37], s[0:1]
	s_cbranch_execz .LBB1_61
; %bb.11:                               ;   in Loop: Header=BB1_3 Depth=1
	s_mul_i32 s3, s63, 0x130
	v_med3_i32 v0, s62, 2, 4
	s_mul_hi_u32 s2, s63, 0x130
	s_add_u32 s38, s20, s3
	v_mul_hi_u32 v1, v0, s57
	v_mul_lo_u32 v0, v0, s57
	s_addc_u32 s39, s21, s2
	v_lshl_add_u64 v[30:31], v[0:1], 0, s[28:29]
	s_cmp_gt_i32 s64, 1
	s_mov_b64 s[40:41], 0
	s_cselect_b64 s[42:43], -1, 0
	v_mov_b64_e32 v[32:33], v[26:27]
	v_mov_b64_e32 v[34:35], v[24:25]
	v_mov_b32_e32 v31, v76
	v_mov_b32_e32 v81, v68
	s_branch .LBB1_13
.LBB1_12:                               ;   in Loop: Header=BB1_13 Depth=2
	v_add_u32_e32 v81, s54, v81
	v_cmp_le_i32_e32 vcc, s18, v81
	v_subrev_u32_e32 v31, s54, v31
	v_lshl_add_u64 v[34:35], v[34:35], 0, s[14:15]
	s_or_b64 s[40:41], vcc, s[40:41]
	v_lshl_add_u64 v[32:33], v[32:33], 0, s[14:15]
	s_andn2_b64 exec, exec, s[40:41]
	s_cbranch_execz .LBB1_61
.LBB1_13:                               ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB1_24 Depth 3
                                        ;       Child Loop BB1_28 Depth 3
                                        ;       Child Loop BB1_33 Depth 3
                                        ;         Child Loop BB1_45 Depth 4
                                        ;         Child Loop BB1_49 Depth 4
                                        ;         Child Loop BB1_56 Depth 4
	v_sub_u32_e32 v0, s18, v81
	v_min_i32_e32 v47, 8, v0
	v_add_u32_e32 v0, v47, v81
	v_cmp_eq_u32_e32 vcc, s18, v0
	v_mov_b32_e32 v82, -1
	s_and_saveexec_b64 s[2:3], vcc
; %bb.14:                               ;   in Loop: Header=BB1_13 Depth=2
	v_mov_b32_e32 v82, s56
; %bb.15:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
	v_mad_u64_u32 v[36:37], s[2:3], v81, s53, v[22:23]
	v_and_b32_e32 v46, 15, v36
	v_mad_u64_u32 v[38:39], s[2:3], v47, s53, v[46:47]
	v_min_i32_e32 v40, 8, v31
	v_and_b32_e32 v39, -16, v38
	v_mul_lo_u32 v48, v40, s53
	v_cmp_ne_u32_e64 s[6:7], v39, v38
	s_and_b64 vcc, exec, s[22:23]
	s_cbranch_vccz .LBB1_30
; %bb.16:                               ;   in Loop: Header=BB1_13 Depth=2
	v_cmp_eq_u32_e32 vcc, 0, v82
	s_nop 1
	v_cndmask_b32_e32 v0, v38, v39, vcc
	v_sub_u32_e32 v4, v0, v16
	v_sub_co_u32_e64 v0, s[2:3], 0, v46
	v_cmp_lt_i32_e32 vcc, 0, v4
	s_nop 0
	v_subb_co_u32_e64 v1, s[2:3], 0, 0, s[2:3]
	v_lshl_add_u64 v[0:1], v[36:37], 0, v[0:1]
	v_lshl_add_u64 v[2:3], v[0:1], 0, v[16:17]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execnz .LBB1_58
; %bb.17:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
	v_cmp_lt_i32_e32 vcc, s58, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execnz .LBB1_59
.LBB1_18:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
	v_cmp_lt_i32_e32 vcc, s59, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execnz .LBB1_60
.LBB1_19:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
	v_cmp_lt_i32_e32 vcc, s60, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_21
.LBB1_20:                               ;   in Loop: Header=BB1_13 Depth=2
	global_load_dwordx4 v[4:7], v[2:3], off offset:1536
	v_add_u32_e32 v2, v66, v16
	s_waitcnt vmcnt(0)
	ds_write_b128 v2, v[4:7] offset:1536
.LBB1_21:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
	v_or_b32_e32 v2, v82, v64
	v_cmp_eq_u32_e32 vcc, 0, v2
	s_and_b64 s[8:9], s[6:7], vcc
	s_and_saveexec_b64 s[2:3], s[8:9]
	s_cbranch_execz .LBB1_29
; %bb.22:                               ;   in Loop: Header=BB1_13 Depth=2
	v_or_b32_e32 v2, 1, v39
	v_max_i32_e32 v4, v38, v2
	v_sub_u32_e32 v5, v4, v39
	v_cmp_lt_u32_e32 vcc, 7, v5
	s_mov_b64 s[10:11], -1
	v_mov_b32_e32 v2, v39
	s_and_saveexec_b64 s[8:9], vcc
	s_cbranch_execz .LBB1_26
; %bb.23:                               ;   in Loop: Header=BB1_13 Depth=2
	v_add_u32_e32 v3, v48, v46
	v_and_b32_e32 v2, -16, v3
	v_or_b32_e32 v6, 1, v2
	v_max_i32_e32 v3, v3, v6
	v_and_b32_e32 v6, -8, v3
	s_mov_b64 s[10:11], 0
.LBB1_24:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_13 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshl_add_u64 v[8:9], v[0:1], 0, v[2:3]
	global_load_dwordx2 v[8:9], v[8:9], off
	v_add_u32_e32 v3, v66, v2
	v_add_u32_e32 v2, 8, v2
	v_cmp_eq_u32_e32 vcc, v6, v2
	s_or_b64 s[10:11], vcc, s[10:11]
	s_waitcnt vmcnt(0)
	ds_write_b64 v3, v[8:9]
	s_andn2_b64 exec, exec, s[10:11]
	s_cbranch_execnz .LBB1_24
; %bb.25:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[10:11]
	v_and_b32_e32 v0, 7, v4
	v_sub_u32_e32 v1, v5, v0
	v_cmp_ne_u32_e32 vcc, 0, v0
	v_add_u32_e32 v2, v39, v1
	s_orn2_b64 s[10:11], vcc, exec
.LBB1_26:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[8:9]
	s_and_b64 exec, exec, s[10:11]
	s_cbranch_execz .LBB1_29
; %bb.27:                               ;   in Loop: Header=BB1_13 Depth=2
	v_ashrrev_i32_e32 v1, 31, v2
	v_sub_co_u32_e32 v0, vcc, v2, v46
	s_mov_b64 s[8:9], 0
	s_nop 0
	v_subbrev_co_u32_e32 v1, vcc, 0, v1, vcc
	v_lshl_add_u64 v[0:1], v[34:35], 0, v[0:1]
.LBB1_28:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_13 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	global_load_ubyte v4, v[0:1], off
	v_add_u32_e32 v3, v66, v2
	v_add_u32_e32 v2, 1, v2
	v_cmp_ge_i32_e32 vcc, v2, v38
	v_lshl_add_u64 v[0:1], v[0:1], 0, 1
	s_or_b64 s[8:9], vcc, s[8:9]
	s_waitcnt vmcnt(0)
	ds_write_b8 v3, v4
	s_andn2_b64 exec, exec, s[8:9]
	s_cbranch_execnz .LBB1_28
.LBB1_29:                               ;   in Loop: Header=BB1_13 Depth=2
	s_or_b64 exec, exec, s[2:3]
.LBB1_30:                               ;   in Loop: Header=BB1_13 Depth=2
	s_and_b64 vcc, exec, s[22:23]
	s_cbranch_vccz .LBB1_12
; %bb.31:                               ;   in Loop: Header=BB1_13 Depth=2
	v_add_u32_e32 v0, -1, v47
	v_min_i32_e32 v44, v69, v0
	v_add_u32_e32 v0, v44, v81
	v_mul_lo_u32 v2, v0, s16
	v_mov_b64_e32 v[0:1], s[38:39]
	v_mad_i64_i32 v[42:43], s[2:3], v2, s57, v[0:1]
	v_lshl_add_u64 v[12:13], v[42:43], 0, v[18:19]
	global_load_dwordx4 v[0:3], v[12:13], off offset:32
	global_load_dwordx4 v[4:7], v[12:13], off offset:64
	global_load_dwordx4 v[8:11], v[12:13], off offset:96
	s_nop 0
	global_load_dwordx4 v[12:15], v[12:13], off
	s_nop 0
	global_load_dword v83, v[42:43], off offset:288
	v_mul_lo_u32 v44, v44, s53
	v_add3_u32 v84, v66, v44, v46
	v_add_u32_e32 v40, -1, v40
	v_add3_u32 v49, v84, v72, v71
	v_min_i32_e32 v40, v69, v40
	v_and_b32_e32 v44, 2, v49
	v_add_u32_e32 v40, v40, v81
	v_sub_u32_e32 v50, 0, v44
	v_lshlrev_b32_e32 v44, 3, v49
	v_mul_lo_u32 v45, s16, v40
	v_mov_b64_e32 v[42:43], s[34:35]
	v_and_b32_e32 v85, 16, v44
	v_add_u32_e32 v44, 32, v49
	v_mad_i64_i32 v[40:41], s[2:3], v45, s57, v[28:29]
	v_mad_i64_i32 v[42:43], s[2:3], v45, s57, v[42:43]
	v_and_b32_e32 v45, 2, v44
	v_lshlrev_b32_e32 v44, 3, v44
	v_add3_u32 v52, v84, v73, v71
	v_and_b32_e32 v86, 16, v44
	v_add_u32_e32 v44, 0x80, v52
	v_sub_u32_e32 v51, 0, v45
	v_and_b32_e32 v45, 2, v44
	v_lshlrev_b32_e32 v44, 3, v44
	s_and_b64 s[44:45], s[12:13], s[6:7]
	v_cmp_lt_i32_e64 s[6:7], v69, v47
	v_or_b32_e32 v47, 1, v39
	v_and_b32_e32 v87, 16, v44
	v_sub_co_u32_e32 v44, vcc, 0, v46
	v_max_i32_e32 v47, v38, v47
	v_add_u32_e32 v46, v48, v46
	v_sub_u32_e32 v55, v47, v39
	v_and_b32_e32 v94, -16, v46
	v_cmp_lt_u32_e64 s[8:9], 7, v55
	v_and_b32_e32 v55, 7, v47
	v_and_b32_e32 v93, -8, v47
	v_or_b32_e32 v47, 1, v94
	v_sub_u32_e32 v53, 0, v45
	v_add_u32_e32 v54, v84, v74
	v_subb_co_u32_e64 v45, s[2:3], 0, 0, vcc
	v_max_i32_e32 v46, v46, v47
	v_xor_b32_e32 v88, 64, v79
	v_xor_b32_e32 v89, 32, v79
	v_xor_b32_e32 v90, 16, v79
	v_xor_b32_e32 v91, 8, v79
	v_cmp_ne_u32_e64 s[10:11], 0, v55
	v_xor_b32_e32 v92, 4, v79
	v_and_b32_e32 v95, -8, v46
	v_add_u32_e32 v96, v49, v50
	v_add_u32_e32 v97, v49, v51
	v_lshl_add_u64 v[46:47], v[32:33], 0, v[44:45]
	s_mov_b32 s65, 0
	v_add_u32_e32 v98, v52, v53
	v_add_u32_e32 v99, v54, v70
	s_branch .LBB1_33
.LBB1_32:                               ;   in Loop: Header=BB1_33 Depth=3
	s_cmp_lg_u32 s65, s50
	v_lshl_add_u64 v[46:47], v[46:47], 0, s[26:27]
	s_cbranch_scc0 .LBB1_12
.LBB1_33:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_13 Depth=2
                                        ; =>    This Loop Header: Depth=3
                                        ;         Child Loop BB1_45 Depth 4
                                        ;         Child Loop BB1_49 Depth 4
                                        ;         Child Loop BB1_56 Depth 4
	; wave barrier
	ds_read2_b32 v[54:55], v97 offset0:8 offset1:9
	ds_read2_b32 v[50:51], v97 offset0:10 offset1:11
	s_waitcnt lgkmcnt(2)
	ds_read_b32 v106, v97 offset:48
	ds_read2_b32 v[52:53], v98 offset0:32 offset1:33
	ds_read2_b32 v[48:49], v98 offset0:34 offset1:35
	ds_read_b32 v105, v98 offset:144
	ds_read_u8 v104, v99 offset:192
	ds_read_u8 v103, v99 offset:194
	ds_read_u8 v102, v99 offset:196
	ds_read_u8 v100, v99 offset:198
	ds_read2_b32 v[58:59], v96 offset1:1
	ds_read2_b32 v[56:57], v96 offset0:2 offset1:3
	ds_read_b32 v107, v96 offset:16
	ds_read_u16 v101, v84 offset:208
	v_mad_u64_u32 v[36:37], s[2:3], s52, v80, v[36:37]
	s_mov_b32 s66, s65
	s_mul_i32 s2, s51, 0xd2
	s_add_i32 s65, s65, 1
	v_add_u32_e32 v37, s2, v37
	s_cmp_ge_i32 s65, s50
	; wave barrier
	s_cbranch_scc1 .LBB1_51
; %bb.34:                               ;   in Loop: Header=BB1_33 Depth=3
	v_cmp_eq_u32_e32 vcc, s65, v82
	v_lshl_add_u64 v[60:61], v[36:37], 0, v[44:45]
	v_add_u32_e32 v108, v66, v16
	v_cndmask_b32_e32 v62, v38, v39, vcc
	v_sub_u32_e32 v109, v62, v16
	v_lshl_add_u64 v[62:63], v[60:61], 0, v[16:17]
	v_cmp_lt_i32_e64 s[2:3], 0, v109
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execnz .LBB1_39
; %bb.35:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[46:47]
	v_cmp_lt_i32_e64 s[2:3], s58, v109
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execnz .LBB1_40
.LBB1_36:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[46:47]
	v_cmp_lt_i32_e64 s[2:3], s59, v109
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execnz .LBB1_41
.LBB1_37:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[46:47]
	v_cmp_lt_i32_e64 s[2:3], s60, v109
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execnz .LBB1_42
.LBB1_38:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[46:47]
	s_and_b64 s[46:47], s[44:45], vcc
	s_and_saveexec_b64 s[2:3], s[46:47]
	s_cbranch_execnz .LBB1_43
	s_branch .LBB1_50
.LBB1_39:                               ;   in Loop: Header=BB1_33 Depth=3
	global_load_dwordx4 v[110:113], v[62:63], off
	s_waitcnt vmcnt(0)
	ds_write_b128 v108, v[110:113]
	s_or_b64 exec, exec, s[46:47]
	v_cmp_lt_i32_e64 s[2:3], s58, v109
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execz .LBB1_36
.LBB1_40:                               ;   in Loop: Header=BB1_33 Depth=3
	global_load_dwordx4 v[110:113], v[62:63], off offset:512
	s_waitcnt vmcnt(0)
	ds_write_b128 v108, v[110:113] offset:512
	s_or_b64 exec, exec, s[46:47]
	v_cmp_lt_i32_e64 s[2:3], s59, v109
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execz .LBB1_37
.LBB1_41:                               ;   in Loop: Header=BB1_33 Depth=3
	global_load_dwordx4 v[110:113], v[62:63], off offset:1024
	s_waitcnt vmcnt(0)
	ds_write_b128 v108, v[110:113] offset:1024
	s_or_b64 exec, exec, s[46:47]
	v_cmp_lt_i32_e64 s[2:3], s60, v109
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execz .LBB1_38
.LBB1_42:                               ;   in Loop: Header=BB1_33 Depth=3
	global_load_dwordx4 v[110:113], v[62:63], off offset:1536
	s_waitcnt vmcnt(0)
	ds_write_b128 v108, v[110:113] offset:1536
	s_or_b64 exec, exec, s[46:47]
	s_and_b64 s[46:47], s[44:45], vcc
	s_and_saveexec_b64 s[2:3], s[46:47]
	s_cbranch_execz .LBB1_50
.LBB1_43:                               ;   in Loop: Header=BB1_33 Depth=3
	s_mov_b64 s[48:49], -1
	v_mov_b32_e32 v62, v39
	s_and_saveexec_b64 s[46:47], s[8:9]
	s_cbranch_execz .LBB1_47
; %bb.44:                               ;   in Loop: Header=BB1_33 Depth=3
	s_mov_b64 s[48:49], 0
	v_mov_b32_e32 v62, v94
.LBB1_45:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_13 Depth=2
                                        ;       Parent Loop BB1_33 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	v_ashrrev_i32_e32 v63, 31, v62
	v_lshl_add_u64 v[108:109], v[60:61], 0, v[62:63]
	global_load_dwordx2 v[108:109], v[108:109], off
	v_add_u32_e32 v63, v66, v62
	v_add_u32_e32 v62, 8, v62
	v_cmp_eq_u32_e32 vcc, v95, v62
	s_or_b64 s[48:49], vcc, s[48:49]
	s_waitcnt vmcnt(0)
	ds_write_b64 v63, v[108:109]
	s_andn2_b64 exec, exec, s[48:49]
	s_cbranch_execnz .LBB1_45
; %bb.46:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[48:49]
	s_orn2_b64 s[48:49], s[10:11], exec
	v_mov_b32_e32 v62, v93
.LBB1_47:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[46:47]
	s_and_b64 exec, exec, s[48:49]
	s_cbranch_execz .LBB1_50
; %bb.48:                               ;   in Loop: Header=BB1_33 Depth=3
	v_ashrrev_i32_e32 v63, 31, v62
	v_lshl_add_u64 v[60:61], v[46:47], 0, v[62:63]
	s_mov_b64 s[46:47], 0
.LBB1_49:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_13 Depth=2
                                        ;       Parent Loop BB1_33 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	global_load_ubyte v108, v[60:61], off
	v_add_u32_e32 v63, v66, v62
	v_add_u32_e32 v62, 1, v62
	v_cmp_ge_i32_e32 vcc, v62, v38
	v_lshl_add_u64 v[60:61], v[60:61], 0, 1
	s_or_b64 s[46:47], vcc, s[46:47]
	s_waitcnt vmcnt(0)
	ds_write_b8 v63, v108
	s_andn2_b64 exec, exec, s[46:47]
	s_cbranch_execnz .LBB1_49
.LBB1_50:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[2:3]
.LBB1_51:                               ;   in Loop: Header=BB1_33 Depth=3
	s_waitcnt lgkmcnt(3)
	v_alignbit_b32 v58, v59, v58, v85
	s_waitcnt lgkmcnt(1)
	v_alignbit_b32 v61, v107, v57, v85
	v_alignbit_b32 v107, v50, v55, v86
	v_alignbit_b32 v108, v51, v50, v86
	v_alignbit_b32 v50, v53, v52, v87
	v_alignbit_b32 v106, v106, v51, v86
	v_alignbit_b32 v51, v48, v53, v87
	v_alignbit_b32 v52, v49, v48, v87
	v_alignbit_b32 v53, v105, v49, v87
	v_lshlrev_b32_e32 v48, 2, v58
	v_xor_b32_e32 v105, 0xaaaaaaaa, v50
	v_alignbit_b32 v59, v56, v59, v85
	v_alignbit_b32 v63, v55, v54, v86
	v_and_b32_e32 v48, 0x3c3c3c3c, v48
	v_lshlrev_b32_e32 v49, 6, v105
	v_and_or_b32 v48, v49, s61, v48
	v_lshlrev_b32_e32 v49, 2, v59
	v_xor_b32_e32 v109, 0xaaaaaaaa, v51
	v_xor_b32_e32 v111, 0xaaaaaaaa, v53
	v_lshlrev_b32_e32 v53, 2, v63
	v_alignbit_b32 v60, v57, v56, v85
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	v_lshlrev_b32_e32 v50, 6, v109
	v_and_b32_e32 v53, 0x3c3c3c3c, v53
	v_lshlrev_b32_e32 v54, 4, v105
	v_and_or_b32 v49, v50, s61, v49
	v_lshlrev_b32_e32 v50, 2, v60
	v_xor_b32_e32 v110, 0xaaaaaaaa, v52
	v_and_or_b32 v53, v54, s61, v53
	v_lshlrev_b32_e32 v54, 2, v107
	v_and_b32_e32 v50, 0x3c3c3c3c, v50
	v_lshlrev_b32_e32 v51, 6, v110
	v_and_b32_e32 v54, 0x3c3c3c3c, v54
	v_lshlrev_b32_e32 v55, 4, v109
	v_and_or_b32 v50, v51, s61, v50
	v_lshlrev_b32_e32 v51, 2, v61
	v_and_or_b32 v54, v55, s61, v54
	v_lshlrev_b32_e32 v55, 2, v108
	v_and_b32_e32 v51, 0x3c3c3c3c, v51
	v_lshlrev_b32_e32 v52, 6, v111
	v_and_b32_e32 v55, 0x3c3c3c3c, v55
	v_lshlrev_b32_e32 v56, 4, v110
	v_and_or_b32 v51, v52, s61, v51
	v_bfe_i32 v52, v104, 0, 8
	v_and_or_b32 v55, v56, s61, v55
	v_lshlrev_b32_e32 v56, 2, v106
	v_lshrrev_b32_e32 v104, 2, v106
	v_mov_b32_e32 v106, 0
	s_waitcnt vmcnt(4)
	v_dot4c_i32_i8_e32 v106, v53, v0
	v_and_b32_e32 v56, 0x3c3c3c3c, v56
	v_lshlrev_b32_e32 v57, 4, v111
	v_dot4c_i32_i8_e32 v106, v54, v1
	v_and_or_b32 v56, v57, s61, v56
	v_lshrrev_b32_e32 v58, 2, v58
	v_dot4c_i32_i8_e32 v106, v55, v2
	v_bfe_i32 v57, v103, 0, 8
	v_and_b32_e32 v58, 0x3c3c3c3c, v58
	v_lshlrev_b32_e32 v62, 2, v105
	v_lshrrev_b32_e32 v59, 2, v59
	v_dot4c_i32_i8_e32 v106, v56, v3
	v_and_or_b32 v58, v62, s61, v58
	v_and_b32_e32 v59, 0x3c3c3c3c, v59
	v_lshlrev_b32_e32 v62, 2, v109
	v_lshrrev_b32_e32 v60, 2, v60
	v_lshrrev_b32_e32 v103, 2, v108
	v_mul_lo_u32 v108, v106, v57
	v_mov_b32_e32 v106, 0
	v_and_or_b32 v59, v62, s61, v59
	v_and_b32_e32 v60, 0x3c3c3c3c, v60
	v_lshlrev_b32_e32 v62, 2, v110
	v_lshrrev_b32_e32 v61, 2, v61
	s_waitcnt vmcnt(3)
	v_dot4c_i32_i8_e32 v106, v58, v4
	v_and_or_b32 v60, v62, s61, v60
	v_and_b32_e32 v61, 0x3c3c3c3c, v61
	v_lshlrev_b32_e32 v62, 2, v111
	v_dot4c_i32_i8_e32 v106, v59, v5
	v_and_or_b32 v61, v62, s61, v61
	v_bfe_i32 v62, v102, 0, 8
	v_lshrrev_b32_e32 v63, 2, v63
	v_lshrrev_b32_e32 v102, 2, v107
	v_dot4c_i32_i8_e32 v106, v60, v6
	v_and_b32_e32 v63, 0x3c3c3c3c, v63
	v_and_b32_e32 v102, 0x3c3c3c3c, v102
	v_dot4c_i32_i8_e32 v106, v61, v7
	v_and_or_b32 v63, v105, s61, v63
	v_and_or_b32 v102, v109, s61, v102
	v_and_b32_e32 v103, 0x3c3c3c3c, v103
	v_mul_lo_u32 v109, v106, v62
	v_mov_b32_e32 v106, 0
	v_mov_b32_e32 v105, 0
	s_waitcnt vmcnt(2)
	v_dot4c_i32_i8_e32 v106, v63, v8
	v_and_or_b32 v103, v110, s61, v103
	v_and_b32_e32 v104, 0x3c3c3c3c, v104
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v105, v48, v12
	v_dot4c_i32_i8_e32 v106, v102, v9
	v_and_or_b32 v104, v111, s61, v104
	v_dot4c_i32_i8_e32 v105, v49, v13
	v_dot4c_i32_i8_e32 v106, v103, v10
	v_bfe_i32 v100, v100, 0, 8
	v_dot4c_i32_i8_e32 v105, v50, v14
	v_dot4c_i32_i8_e32 v106, v104, v11
	v_dot4c_i32_i8_e32 v105, v51, v15
	s_waitcnt lgkmcnt(0)
	v_cvt_f32_f16_e32 v101, v101
	v_mul_f32_e32 v101, 0x3e800000, v101
	v_mul_lo_u32 v106, v106, v100
	v_mad_u64_u32 v[106:107], s[2:3], v105, v52, v[106:107]
	v_add3_u32 v105, v106, v108, v109
	v_cvt_f32_i32_e32 v105, v105
	v_cmp_eq_u32_e64 s[2:3], s66, v64
	v_mul_f32_e32 v105, v101, v105
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v105, v83, v105
	v_cndmask_b32_e64 v105, 0, v105, s[6:7]
	ds_bpermute_b32 v106, v88, v105
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v105, v105, v106
	ds_bpermute_b32 v106, v89, v105
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v105, v105, v106
	ds_bpermute_b32 v106, v90, v105
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v105, v105, v106
	ds_bpermute_b32 v106, v91, v105
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v105, v105, v106
	ds_bpermute_b32 v106, v92, v105
	s_and_saveexec_b64 s[46:47], s[2:3]
	s_cbranch_execz .LBB1_53
; %bb.52:                               ;   in Loop: Header=BB1_33 Depth=3
	ds_read_b32 v107, v67 offset:1696
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v105, v105, v106
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v105, v105, v107
	ds_write_b32 v67, v105 offset:1696
.LBB1_53:                               ;   in Loop: Header=BB1_33 Depth=3
	s_or_b64 exec, exec, s[46:47]
	s_andn2_b64 vcc, exec, s[42:43]
	s_cbranch_vccnz .LBB1_32
; %bb.54:                               ;   in Loop: Header=BB1_33 Depth=3
	s_mov_b64 s[46:47], 0
	v_mov_b32_e32 v105, v77
	s_branch .LBB1_56
.LBB1_55:                               ;   in Loop: Header=BB1_56 Depth=4
	s_or_b64 exec, exec, s[48:49]
	s_add_u32 s46, s46, 0x130
	v_cmp_eq_u32_e32 vcc, s46, v30
	s_addc_u32 s47, s47, 0
	v_add_u32_e32 v105, 0x80, v105
	s_cbranch_vccnz .LBB1_32
.LBB1_56:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_13 Depth=2
                                        ;       Parent Loop BB1_33 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	v_lshl_add_u64 v[118:119], v[40:41], 0, s[46:47]
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[106:109], v[118:119], off offset:304
	global_load_dwordx4 v[110:113], v[118:119], off offset:336
	global_load_dwordx4 v[114:117], v[118:119], off offset:368
	s_nop 0
	global_load_dwordx4 v[118:121], v[118:119], off offset:400
	v_lshl_add_u64 v[122:123], v[42:43], 0, s[46:47]
	global_load_dword v122, v[122:123], off offset:592
	v_mov_b32_e32 v123, 0
	v_mov_b32_e32 v124, 0
	v_mov_b32_e32 v125, 0
	v_mov_b32_e32 v126, 0
	s_waitcnt vmcnt(4)
	v_dot4c_i32_i8_e32 v123, v48, v106
	s_waitcnt vmcnt(3)
	v_dot4c_i32_i8_e32 v124, v53, v110
	v_dot4c_i32_i8_e32 v123, v49, v107
	s_waitcnt vmcnt(2)
	v_dot4c_i32_i8_e32 v125, v58, v114
	s_waitcnt vmcnt(1)
	v_dot4c_i32_i8_e32 v126, v63, v118
	v_dot4c_i32_i8_e32 v124, v54, v111
	v_dot4c_i32_i8_e32 v123, v50, v108
	v_dot4c_i32_i8_e32 v125, v59, v115
	v_dot4c_i32_i8_e32 v126, v102, v119
	v_dot4c_i32_i8_e32 v124, v55, v112
	v_dot4c_i32_i8_e32 v123, v51, v109
	v_dot4c_i32_i8_e32 v125, v60, v116
	v_dot4c_i32_i8_e32 v126, v103, v120
	v_dot4c_i32_i8_e32 v124, v56, v113
	v_mul_lo_u32 v106, v123, v52
	v_dot4c_i32_i8_e32 v125, v61, v117
	v_dot4c_i32_i8_e32 v126, v104, v121
	v_mad_u64_u32 v[106:107], s[48:49], v124, v57, v[106:107]
	s_nop 0
	v_mul_lo_u32 v108, v125, v62
	v_mul_lo_u32 v107, v126, v100
	v_add3_u32 v106, v106, v108, v107
	v_cvt_f32_i32_e32 v106, v106
	v_mul_f32_e32 v106, v101, v106
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v106, v122, v106
	v_cndmask_b32_e64 v106, 0, v106, s[6:7]
	ds_bpermute_b32 v107, v88, v106
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v106, v106, v107
	ds_bpermute_b32 v107, v89, v106
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v106, v106, v107
	ds_bpermute_b32 v107, v90, v106
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v106, v106, v107
	ds_bpermute_b32 v107, v91, v106
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v106, v106, v107
	ds_bpermute_b32 v107, v92, v106
	s_and_saveexec_b64 s[48:49], s[2:3]
	s_cbranch_execz .LBB1_55
; %bb.57:                               ;   in Loop: Header=BB1_56 Depth=4
	ds_read_b32 v108, v105
	s_waitcnt lgkmcnt(1)
	v_add_f32_e32 v106, v106, v107
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v106, v106, v108
	ds_write_b32 v105, v106
	s_branch .LBB1_55
.LBB1_58:                               ;   in Loop: Header=BB1_13 Depth=2
	global_load_dwordx4 v[6:9], v[2:3], off
	v_add_u32_e32 v5, v66, v16
	s_waitcnt vmcnt(0)
	ds_write_b128 v5, v[6:9]
	s_or_b64 exec, exec, s[2:3]
	v_cmp_lt_i32_e32 vcc, s58, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_18
.LBB1_59:                               ;   in Loop: Header=BB1_13 Depth=2
	global_load_dwordx4 v[6:9], v[2:3], off offset:512
	v_add_u32_e32 v5, v66, v16
	s_waitcnt vmcnt(0)
	ds_write_b128 v5, v[6:9] offset:512
	s_or_b64 exec, exec, s[2:3]
	v_cmp_lt_i32_e32 vcc, s59, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_19
.LBB1_60:                               ;   in Loop: Header=BB1_13 Depth=2
	global_load_dwordx4 v[6:9], v[2:3], off offset:1024
	v_add_u32_e32 v5, v66, v16
	s_waitcnt vmcnt(0)
	ds_write_b128 v5, v[6:9] offset:1024
	s_or_b64 exec, exec, s[2:3]
	v_cmp_lt_i32_e32 vcc, s60, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execnz .LBB1_20
	s_branch .LBB1_21
.LBB1_61:                               ;   in Loop: Header=BB1_3 Depth=1
	s_or_b64 exec, exec, s[36:37]
	s_min_i32 s8, s64, 4
	v_cmp_gt_i32_e32 vcc, s8, v65
	s_and_b64 s[6:7], vcc, s[4:5]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_and_saveexec_b64 s[2:3], s[6:7]
	s_cbranch_execz .LBB1_2
; %bb.62:                               ;   in Loop: Header=BB1_3 Depth=1
	s_mov_b64 s[6:7], 0
	v_mov_b32_e32 v0, v78
	v_mov_b32_e32 v1, v65
	s_branch .LBB1_64
.LBB1_63:                               ;   in Loop: Header=BB1_64 Depth=2
	v_add_u32_e32 v3, s63, v1
	v_mad_u64_u32 v[4:5], s[10:11], v3, s17, 0
	v_mov_b32_e32 v6, v5
	v_mad_u64_u32 v[6:7], s[10:11], v3, s55, v[6:7]
	v_add_u32_e32 v1, s33, v1
	v_mov_b32_e32 v5, v6
	v_cmp_le_i32_e32 vcc, s8, v1
	v_lshl_add_u64 v[4:5], v[4:5], 2, v[20:21]
	s_or_b64 s[6:7], vcc, s[6:7]
	v_add_u32_e32 v0, s19, v0
	global_store_dword v[4:5], v2, off
	s_andn2_b64 exec, exec, s[6:7]
	s_cbranch_execz .LBB1_2
.LBB1_64:                               ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB1_66 Depth 3
	s_andn2_b64 vcc, exec, s[24:25]
	v_mov_b32_e32 v2, 0
	s_cbranch_vccnz .LBB1_63
; %bb.65:                               ;   in Loop: Header=BB1_64 Depth=2
	v_mov_b32_e32 v2, 0
	s_mov_b32 s9, s33
	v_mov_b32_e32 v3, v0
.LBB1_66:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_64 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	ds_read_b32 v4, v3
	s_add_i32 s9, s9, -1
	v_add_u32_e32 v3, 0x8a0, v3
	s_cmp_eq_u32 s9, 0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v2, v4
	s_cbranch_scc0 .LBB1_66
	s_branch .LBB1_63
.LBB1_67:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 127
		.amdhsa_next_free_sgpr 67
		.amdhsa_accum_offset 128
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
.Lfunc_end1:
	.size	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi, .Lfunc_end1-_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
                                        ; -- End function
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_vgpr, 127
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_agpr, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.numbered_sgpr, 67
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_named_barrier, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.private_seg_size, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_vcc, 1
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_flat_scratch, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_dyn_sized_stack, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_recursion, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4100
; TotalNumSgprs: 73
; NumVgprs: 127
; NumAgprs: 0
; TotalNumVgprs: 127
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 9
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 73
; NumVGPRsForWavesPerEU: 127
; AccumOffset: 128
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 31
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.ident	"clang version 22.1.8"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym _ZN2kq13shared_memoryE
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         160
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 288
    .name:           _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
    .private_segment_fixed_size: 0
    .sgpr_count:     68
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     107
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         160
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 288
    .name:           _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
    .private_segment_fixed_size: 0
    .sgpr_count:     73
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     127
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
